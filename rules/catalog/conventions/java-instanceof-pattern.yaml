version: 1
id: java-instanceof-pattern
summary: Use pattern matching with instanceof instead of a cast after the test.
why: The type is then written once.
advice: Write "value instanceof Type name".
severity: note
rule:
  language: java
  pattern: ($type) $value
  inside: ['if ($value instanceof $type) $then', 'if ($value instanceof $type) $then else $_']
  # After an assignment, the cast is of another value than the one tested.
  where: not (value.text in captureAll(split(then.text, "(" + type.text + ")")[0], `([\w.]+)\s*=[^=;][^;]*;`))
examples:
  - bad: 'if (item instanceof Box) { open((Box) item); }'
    good: 'if (item instanceof Box box) { open(box); }'
    path: Store.java
  - good: 'if (o instanceof String) { o = conv(o); return ((String) o).length(); }'
    path: Store.java
  - bad: 'if (item instanceof Box) { item = ((Box) item).content(); }'
    path: Store.java
