version: 1
id: no-length-check-before-range
summary: Do not test a slice or map for nil or length before ranging over it.
why: A range over an empty one does nothing.
advice: Drop the if.
severity: note
rule:
  pattern:
    - if len($x) > 0 { for $_, $_ := range $x { $*_ } }
    - if len($x) != 0 { for $_, $_ := range $x { $*_ } }
    - if $x != nil { for $_, $_ := range $x { $*_ } }
examples:
  - bad: "if len(items) > 0 {\n\tfor _, item := range items {\n\t\tsend(item)\n\t}\n}"
    good: "for _, item := range items {\n\tsend(item)\n}"
