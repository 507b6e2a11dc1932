version: 1
id: mixed-caps
summary: Join the words of a Go name with capitals, not underscores.
why: It is how all Go code is written, constants included.
advice: Rename it, as in maxRetries or MaxRetries.
severity: warning
exclude: ['**/*_test.go', '**/testdata/**']
rule:
  analyzer: naming
  options:
    kinds: [func, type, const, var, param, local]
    forbid: '[A-Za-z]_[A-Za-z]'
    lower_locals: false
    problem: has an underscore; use mixed caps
examples:
  - {bad: const MAX_RETRIES = 3, good: const MaxRetries = 3}
  - {bad: 'retry_count := 0', good: 'version1_2 := 0'}
