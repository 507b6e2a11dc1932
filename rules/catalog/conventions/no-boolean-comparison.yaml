version: 1
id: no-boolean-comparison
summary: Use a boolean directly instead of comparing it with true or false.
why: The comparison adds nothing.
advice: Write "if ready" or "if !ready".
severity: note
rule:
  pattern: [$x == true, $x == false, $x != true, $x != false]
  where: x.kind != "IndexExpr" # An element of a map may be of any type.
examples:
  - {bad: "if ready == false {\n\treturn\n}", good: "if !ready {\n\treturn\n}"}
