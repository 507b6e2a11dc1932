version: 1
id: description-required
summary: Describe the change.
why: A reviewer needs to know what the change is for before reading how it is done.
advice: Say what is wrong or missing today, and what the change does about it.
rule:
  # A template leaves its instructions in comments.
  require: 'len(trim(join(map(split("-->" + description, "<!--"), join(split(#, "-->")[1:], "-->")), ""))) >= options.min_length'
  options: {min_length: 20}
examples:
  - bad: {title: Retry uploads, description: Retries.}
    good: {title: Retry uploads, description: 'Uploads fail whenever storage is overloaded, so retry them three times.'}
  - bad: {title: Retry uploads, description: '<!-- Please describe your change here. -->'}
