version: 1
id: handle-errors
summary: Check the errors that calls return.
why: A dropped error turns a clear failure into wrong data somewhere else.
advice: Handle or return it. If it cannot matter, assign it to _ and say why in a comment.
severity: warning
exclude: ['**/*_test.go', '**/testdata/**']
rule:
  analyzer: ignorederror
  options: {blank: unexplained}
examples:
  - bad: func enter(dir string) { os.Chdir(dir) }
    good: func enter(dir string) error { return os.Chdir(dir) }
  - bad: func port(s string) int { n, _ := strconv.Atoi(s); return n }
  - good: func name(b *strings.Builder) { b.WriteString("x") }
