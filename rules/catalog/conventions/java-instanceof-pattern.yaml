version: 1
id: java-instanceof-pattern
summary: Use pattern matching with instanceof instead of a cast after the test.
why: The type is then written once.
advice: Write "value instanceof Type name".
severity: note
rule:
  language: java
  pattern: ($type) $value
  inside: ['if ($value instanceof $type) $_', 'if ($value instanceof $type) $_ else $_']
examples:
  - bad: 'if (item instanceof Box) { open((Box) item); }'
    good: 'if (item instanceof Box box) { open(box); }'
    path: Store.java
