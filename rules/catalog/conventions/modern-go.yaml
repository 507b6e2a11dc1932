version: 1
id: modern-go
summary: Use the newer features of Go and its library where they are simpler.
why: One way to write a thing is easier to read than the old and the new side by side.
advice: Apply the fix. Only what the module's Go version allows is suggested.
severity: note
rule: {analyzer: modernize}
examples:
  - bad: func count(n int) { for i := 0; i < n; i++ { print(i) } }
    good: func count(n int) { for i := range n { print(i) } }
