version: 1
id: java-expression-lambda
summary: Write a lambda with one statement as an expression, without braces and return.
why: The braces add nothing.
advice: Keep only the expression.
severity: note
rule:
  language: java
  pattern: $input -> { return $_; }
  where: not (input.text matches `^(case|default)\b`)
examples:
  - {bad: 'items.map(item -> { return item.name; });', good: 'items.map(item -> item.name);', path: Store.java}
  - {good: 'switch (kind) { case BOX -> { return 1; } }', path: Store.java}
  - {bad: 'items.reduce((a, b) -> { return a + b; });', path: Store.java}
