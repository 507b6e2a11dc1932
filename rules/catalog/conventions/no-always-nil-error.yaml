version: 1
id: no-always-nil-error
summary: Do not return an error from a function that cannot fail.
why: Every caller has to handle a case that never happens, and cannot test it.
advice: Remove the result.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: alwaysnil
  options: {exported: false}
examples:
  - bad: func size(s string) (int, error) { return len(s), nil }
    good: func size(s string) int { return len(s) }
  - good: func size(s string) (int, error) { return strconv.Atoi(s) }
