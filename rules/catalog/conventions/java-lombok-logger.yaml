version: 1
id: java-lombok-logger
summary: Use Lombok's @Slf4j instead of declaring a logger field.
why: Every class then has the same logger, and none is copied with another class's name.
advice: Annotate the class, and delete the field.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `\bstatic\b.* Logger \w+ =\s+LoggerFactory\.getLogger\(\w+\.class\)`
examples:
  - bad: 'private static final Logger LOG = LoggerFactory.getLogger(Store.class);'
    good: '@Slf4j'
    path: Store.java
