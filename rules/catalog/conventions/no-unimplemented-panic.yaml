version: 1
id: no-unimplemented-panic
summary: Return an error from what is not implemented yet; do not panic.
why: A stub that panics takes the whole program down the first time that somebody calls it.
advice: Return an error such as errors.ErrUnsupported.
severity: warning
exclude: ['**/*{mock,fake}*', '**/*{mock,fake}*/**', '**/*_test.go', '**/testdata/**']
rule:
  pattern: panic($message)
  where: message.kind == "BasicLit" && message.text matches `(?i)unimplemented|not (yet )?implemented|implement me|^"todo"$`
examples:
  - bad: func (s *Store) Delete() error { panic("not implemented") }
    good: func (s *Store) Delete() error { return errors.ErrUnsupported }
  - good: panic("unreachable")
