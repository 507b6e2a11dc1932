version: 1
id: java-lombok-constructors
summary: Use Lombok's @NoArgsConstructor, @RequiredArgsConstructor or @AllArgsConstructor instead of a constructor that only assigns fields.
why: Such a constructor must be edited with every field, and says nothing.
advice: Annotate the class, and delete the constructor.
severity: note
paths: ['**/*.java']
rule:
  language: java
  pattern: '$name($*params) { $*body }'
  inside: 'class $name { $*_ }'
  lacks: ['@$_', '@$_($*_)']
  where: >-
    body.text matches `^(super\(\);|\s|this\.\w+ = \w+;)*$` && len(captureAll(body.text, `this\.`)) == len(captureAll(params.text, `\w+\s*(?:,\s*(?:final |@|\w[\w.]*[ <])|$)`))
    && all(captureAll(body.text, `= (\w+);`), # in captureAll(params.text, `\w+`)) && not (name.text in captureAll(file.content, `(\w+)\([^()]*\)\s*throws\b`))
examples:
  - bad: 'class Store { private final Cache cache; public Store(final Cache cache) { this.cache = cache; } }'
    good: '@RequiredArgsConstructor class Store { private final Cache cache; }'
    path: Store.java
  - {bad: 'class Store { private Store() { } }', path: Store.java}
  - {good: 'class Store { Store(Cache cache) { this.cache = cache.copy(); } }', path: Store.java}
  - {good: 'class Store { Store(Cache cache, int unused) { this.cache = cache; } }', path: Store.java}
  - {good: 'class Store { @Inject Store(Cache cache) { this.cache = cache; } Store(int a) { this.a = NONE; } }', path: Store.java}
