version: 1
id: java-string-equals
summary: Compare strings with equals(), not with ==.
why: '== asks whether two strings are one object.'
advice: Write "text".equals(value).
severity: warning
rule:
  language: java
  pattern:
    - $a == $b
    - $a != $b
  where: a.kind == "string_literal" || b.kind == "string_literal"
examples:
  - bad: boolean all = name == "all";
    path: Store.java
    good: boolean all = "all".equals(name);
