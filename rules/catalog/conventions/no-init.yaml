version: 1
id: no-init
summary: Do not use init functions.
why: They run on import, in an order that is hard to see, and cannot return an error or be left out of a test.
advice: Initialize the variable where it is declared, or call a function from main.
severity: warning
exclude: ['**/*_test.go']
rule:
  pattern: func init() { $*_ }
examples:
  - {bad: 'func init() { register() }', good: 'func Register() { register() }'}
  - good: 'func (s *Store) init() {}'
