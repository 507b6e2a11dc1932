version: 1
id: short-variable-declaration
summary: Declare a local variable with := where it gets its first value.
why: The declaration and the value are read together, and the variable is never seen empty.
advice: Write name := value.
severity: note
rule:
  pattern:
    - 'var $x $*declared; $x = $value'
    - 'var $x $*declared = $value; $_'
  # A written type must be the one that := would give. A name may be that of an interface, and a constant takes the type that it is given.
  where: >-
    fn.name != "" && x.text != "_" && value.kind != "FuncLit" && value.text != "nil" && not (value.text matches `\b` + x.text + `\b`)
    && (declared.text in ["", "string", "bool"]
    || declared.text matches `^(\*|\[|map\[)`
    || declared.text matches `^(u?int\d*|float\d+|byte|rune)$` && value.kind == "CallExpr"
    || value.kind == "CompositeLit" && value.text startsWith declared.text + "{")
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
  - good: 'func open() { var r io.Reader; r = strings.NewReader(text); use(r) }'
  - good: 'func open() { var r Source = newFile(); use(r) }'
  - good: 'func open() { var s Source; s = File{}; use(s) }'
  - good: 'func open() { var v any; v = lookup(); use(v) }'
  - good: 'func count() { var n int64; n = limit; use(n) }'
  - bad: 'func open() { var s Store; s = Store{}; use(s) }'
  - bad: 'func list() { var names []string; names = lookup(); use(names) }'
