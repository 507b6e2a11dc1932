version: 1
id: wrap-errors
summary: Wrap an error with %w, not %v or %s.
why: Only %w lets callers find the cause with errors.Is and errors.As.
advice: Use %w, unless the cause is meant to stay hidden from callers.
severity: warning
exclude: ['**/*_test.go']
rule:
  pattern: fmt.Errorf($format, $*_, $err)
  # What recover returns is often called err too, and is no error.
  where: format.kind == "BasicLit" && err.text matches `^err$|^err\.Error\(\)$|[a-z]Err$` && format.text matches `%\+?[vsq][^%]*$` && not (err.text matches `[sS]tdErr$`) && not (format.text matches `%w|^"%v"$|[Pp]anic|[Rr]ecover`)
examples:
  - bad: 'err = fmt.Errorf("open %s: %v", name, err)'
    good: 'err = fmt.Errorf("open %s: %w", name, err)'
  - good: 'if err := recover(); err != nil { failure = fmt.Errorf("%v", err) }'
  - good: 'err = fmt.Errorf("no user %q", name)'
  - good: 'err = fmt.Errorf("%d failed", numErr)'
