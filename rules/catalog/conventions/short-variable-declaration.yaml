version: 1
id: short-variable-declaration
summary: Declare a local variable with := where it gets its first value.
why: The declaration and the value are read together, and the variable is never seen empty.
advice: Write name := value.
severity: note
rule:
  pattern:
    - 'var $x $_; $x = $value'
    - 'var $x = &$value; $_'
    - 'var $x = $value; $_'
  # With a number, nil or an address, the written type may not be the one that := would give.
  where: fn.name != "" && x.text != "_" && not (value.kind in ["FuncLit", "UnaryExpr"]) && not (value.text matches `^(nil$|[0-9])`) && not (value.text matches `\b` + x.text + `\b`)
examples:
  - bad: 'func greet() { var name string; name = lookup(); use(name) }'
    good: 'func greet() { name := lookup(); use(name) }'
  - bad: 'func greet() { var name = lookup(); use(name) }'
  - bad: 'func open() { var s = &Store{}; use(s) }'
  - good: 'func open() { var s io.Closer; s = &Store{}; use(s) }'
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
  - good: 'func count() { var n int64; n = 5; use(n) }'
