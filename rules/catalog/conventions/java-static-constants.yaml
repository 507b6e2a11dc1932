version: 1
id: java-static-constants
summary: Make a final field with a literal value a static constant.
why: Otherwise every instance has its own copy, and the name does not show that it is fixed.
advice: Add static, and write the name in capitals.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `^\s*(private|protected|public) final (String|int|long|double|boolean) \w+ = ("[^"]*"|-?[\d_.]+[LlDd]?|true|false);`
examples:
  - {bad: 'private final int retries = 3;', good: 'private static final int RETRIES = 3;', path: Store.java}
