version: 1
id: commit-subject-prefix
summary: 'Start the subject of a commit with the area that it changes, as in "parser: accept tabs".'
why: A prefix lets a reader scan the log, and find the commits to one part of the project.
advice: Reword the commit with the package or area first, then a colon and a space.
rule:
  each: commit
  when: commit.kind == "normal"
  require: 'commit.subject matches "^(" + options.prefix + "): [^ ]"'
  options:
    prefix: '[^ :]+(, ?[^ :]+)*'
examples:
  - {bad: Accept tabs in the parser, good: 'parser: accept tabs'}
  - {bad: 'parser:accept tabs', good: 'cmd/serve, internal/http: share one listener'}
