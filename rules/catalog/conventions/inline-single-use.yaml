version: 1
id: inline-single-use
summary: Inline a variable that only carries a value to the next line.
why: A name that adds no meaning is one more thing to keep in mind.
advice: Put the expression where the variable is used.
severity: note
exclude: ['**/*_test.go']
rule:
  pattern: ['$x := $value; return $_($*_, $x, $*_)', '$x := $value; return $x, nil', '$x := $value; return &$x']
  where: len(x.text) <= 3 && len(value.text) <= 60 && value.kind != "FuncLit"
judge:
  question: Does the flagged variable earn its place, by being used more than once, explaining its value, or being needed for its address?
examples:
  - bad: func label(id int) string { s := strconv.Itoa(id); return quote(s) }
    good: func label(id int) string { return quote(strconv.Itoa(id)) }
