version: 1
id: slice-literal
summary: Build a slice of known items with a literal, not make and assignments.
why: The length then cannot disagree with the items.
advice: Write []T{a, b}.
severity: note
rule:
  pattern:
    - '$s := make([]$_, 1); $s[0] = $_'
    - '$s := make([]$_, 2); $s[0] = $_; $*_; $s[1] = $_'
    - '$s := make([]$_, 3); $s[0] = $_; $*_; $s[2] = $_'
    - '$s := make([]$_, 4); $s[0] = $_; $*_; $s[3] = $_'
    - '$s := make([]$_, 5); $s[0] = $_; $*_; $s[4] = $_'
examples:
  - bad: |
      args := make([]string, 2)
      args[0] = name
      args[1] = value
    good: args := []string{name, value}
  - good: |
      row := make([]int, width)
      row[0] = 1
  - good: |
      header := make([]byte, 3)
      header[0] = 1
      binary.BigEndian.PutUint16(header[1:], 512)
