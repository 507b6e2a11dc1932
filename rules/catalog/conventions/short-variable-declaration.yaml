version: 1
id: short-variable-declaration
summary: Declare a local variable with := where it gets its first value.
why: The declaration and the value are read together, and the variable is never seen empty.
advice: Write name := value.
severity: note
rule:
  pattern:
    - 'var $x $_; $x = $value'
    - 'var $x = $value; $_'
  where: fn.name != "" && x.text != "_" && value.kind != "FuncLit" && not (value.text matches `\b` + x.text + `\b`)
examples:
  - bad: 'func greet() { var name string; name = lookup(); use(name) }'
    good: 'func greet() { name := lookup(); use(name) }'
  - bad: 'func greet() { var name = lookup(); use(name) }'
  - good: 'func walk() { var visit func(); visit = func() { visit() } }'
  - good: 'func read() { var buf []byte; buf = fill(buf); use(buf) }'
  - good: |
      func greet() {
      	var (
      		first = lookup()
      		last  = lookup()
      	)
      	use(first, last)
      }
