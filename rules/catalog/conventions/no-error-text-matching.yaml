version: 1
id: no-error-text-matching
summary: Do not tell errors apart by their text.
why: The text is for people, and changes without notice.
advice: Use errors.Is or errors.As, adding a sentinel or a type if there is none.
severity: warning
exclude: ['**/*_test.go']
rule:
  pattern:
    - $err.Error() == $text
    - $err.Error() != $text
    - strings.Contains($err.Error(), $text)
    - strings.HasPrefix($err.Error(), $text)
    - strings.HasSuffix($err.Error(), $text)
  where: text.kind == "BasicLit"
examples:
  - bad: missing := strings.Contains(err.Error(), "no such file")
    good: missing := errors.Is(err, fs.ErrNotExist)
  - bad: done := err.Error() == "EOF"
  - good: loaded := pkg.Error() == nil
