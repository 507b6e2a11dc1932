version: 1
id: modern-go
summary: Use the newer features of Go and its library where they are simpler.
why: One way to write a thing is easier to read than the old and the new side by side.
advice: Apply the fix. Only what the module's Go version allows is suggested.
severity: note
rule: {analyzer: modernize}
examples:
  - bad:
      files:
        go.mod: &module "module example.com/app\n\ngo 1.22\n"
        count.go: "package app\n\nfunc count(n int) {\n\tfor i := 0; i < n; i++ {\n\t\tprint(i)\n\t}\n}\n"
    good:
      files:
        go.mod: *module
        count.go: "package app\n\nfunc count(n int) {\n\tfor i := range n {\n\t\tprint(i)\n\t}\n}\n"
