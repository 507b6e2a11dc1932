version: 1
id: title-prefix
summary: 'Start the title with the area that it changes, as in "parser: accept tabs".'
why: A prefix lets a reader scan the log, and find the changes to one part of the project.
advice: Put the package or area first, then a colon and a space.
rule:
  when: not (title startsWith "Revert ")
  require: 'title matches "^(" + options.prefix + "): [^ ]"'
  options:
    prefix: '[^ :]+(, ?[^ :]+)*'
examples:
  - {bad: Accept tabs in the parser, good: 'parser: accept tabs'}
  - {bad: 'parser:accept tabs', good: 'cmd/serve, internal/http: share one listener'}
  - good: 'Revert "parser: accept tabs"'
