version: 1
id: no-defer-in-loop
summary: Do not defer inside a loop.
why: The calls wait for the function to return, so every round's files or locks are held at once.
advice: Move the body of the loop into a function.
severity: warning
exclude: ['**/*_test.go']
rule:
  pattern: for $*_ { $*_; defer $_($*_); $*_ }
examples:
  - bad: for _, name := range names { f := open(name); defer f.Close() }
    good: for _, name := range names { func() { f := open(name); defer f.Close() }() }
