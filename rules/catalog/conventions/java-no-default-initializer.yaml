version: 1
id: java-no-default-initializer
summary: Do not initialize a field to its default value of null, false or 0.
why: It has that value already.
advice: Drop the initializer.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.code matches `^\s*(private|protected) ` && not (line.code contains " final ")
  forbid: line.code matches `^[^(=]* (boolean \w+ = false|(int|long) \w+ = 0L?|\w+ = null);`
examples:
  - {bad: private int count = 0;, good: private int count;, path: Store.java}
  - {good: private Integer count = 0;, path: Store.java}
