version: 1
id: nolint-needs-reason
summary: Name the linter and give the reason in each nolint comment.
why: A bare nolint hides every later fault on its line, and nobody can tell when it may go.
advice: 'Write //nolint:name // reason.'
paths: ['**/*.go']
rule:
  each: line
  when: line.text contains "nolint" && line.text matches `(^|[ \t])// ?nolint(:|$| //)`
  require: line.text matches `nolint:[A-Za-z0-9_, -]+ // *[^ ]`
examples:
  - bad: 'var seed = 1 //nolint'
    good: 'var seed = 1 //nolint:gochecknoglobals // Set by the linker.'
  - bad: 'var seed = 1 //nolint:gochecknoglobals'
  - good: 'var seed = 1 //nolint:gosec,G404 // Not a secret.'
