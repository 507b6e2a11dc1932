version: 1
id: java-logger-static-final
summary: Declare the logger private static final.
why: There is one for the class, and nothing else should use or replace it.
advice: Add the missing modifiers.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.code matches `^\s*(public|protected|private|static) [\w ]*Logger \w+ = \w+\.getLogger\(\w+\.class\b`
  require: line.code matches `\bprivate (static final|final static) `
examples:
  - bad: private Logger log = LoggerFactory.getLogger(Store.class);
    good: private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    path: Store.java
