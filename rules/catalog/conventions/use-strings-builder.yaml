version: 1
id: use-strings-builder
summary: Build a string with strings.Builder.
why: It hands over its bytes without the copy that bytes.Buffer makes.
advice: Declare a strings.Builder instead.
severity: note
exclude: ['**/*_test.go']
rule:
  pattern:
    - 'var $b bytes.Buffer; $*rest; return $b.String()'
    - '$b := &bytes.Buffer{}; $*rest; return $b.String()'
    - '$b := new(bytes.Buffer); $*rest; return $b.String()'
  where: not (rest.text matches `\.(Bytes|Truncate|Read\w*|WriteTo)\(|\bjson\.(Indent|Compact|HTMLEscape)\(`)
examples:
  - bad: func greet(name string) string { var b bytes.Buffer; b.WriteString(name); return b.String() }
    good: func greet(name string) string { var b strings.Builder; b.WriteString(name); return b.String() }
  - good: func escape(data []byte) string { var b bytes.Buffer; json.HTMLEscape(&b, data); return b.String() }
