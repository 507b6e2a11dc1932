version: 1
id: no-debug-prints
summary: Do not print to standard output from a library; use the logger, or remove the line.
why: Such prints are usually left over from debugging, and end up in the output of every program that uses the package.
advice: Delete it, log it, or write to an io.Writer that the caller supplies.
severity: warning
exclude: ['**/*example*_test.go', '**/testdata/**']
rule:
  pattern: ['fmt.Print($*_)', 'fmt.Printf($*_)', 'fmt.Println($*_)', 'print($*_)', 'println($*_)']
  where: not (fn.name startsWith "Example") && not (file.content matches `(^|\n)package main\b`)
examples:
  - bad: fmt.Println("here", id)
    good: fmt.Fprintln(out, "stored", id)
  - bad: println(id)
  - good: "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"done\") }\n"
