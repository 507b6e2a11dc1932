version: 1
id: java-literal-first-equals
summary: Put the string literal first in a call of equals().
why: The call then cannot fail on null.
advice: Write "text".equals(value).
severity: note
rule:
  language: java
  pattern:
    - $value.equals($text)
    - $value.equalsIgnoreCase($text)
  where: text.kind == "string_literal" && value.kind != "string_literal"
examples:
  - bad: boolean all = name.equals("all");
    path: Store.java
    good: boolean all = "all".equals(name);
