version: 1
id: slice-literal
summary: Build a slice of known items with a literal, not make and assignments.
why: The length then cannot disagree with the items.
advice: Write []T{a, b}.
severity: note
rule:
  pattern: '$s := make([]$_, $n); $s[0] = $_'
  where: n.kind == "BasicLit" && n.text matches `^[1-9]$`
examples:
  - bad: |
      args := make([]string, 2)
      args[0] = name
      args[1] = value
    good: args := []string{name, value}
  - good: |
      row := make([]int, width)
      row[0] = 1
