version: 1
id: java-no-needless-super
summary: Delete an explicit super() with no arguments.
why: The compiler makes that call anyway.
advice: Delete the line.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `^\s*super\(\);\s*$`
examples:
  - {bad: 'super();', good: 'super(name);', path: Store.java}
