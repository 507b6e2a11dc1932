version: 1
id: java-no-field-injection
summary: Inject dependencies through the constructor, not into fields with @Autowired.
why: The fields can then be final, and a test can pass its own.
advice: Take it as a parameter of the constructor.
severity: note
paths: ['**/*.java']
exclude: [%tests%]
rule:
  each: line
  when: trim(line.code) in ["@Autowired", "@Inject"]
  forbid: join(split(file.content, "\n")[line.number:line.number + 1]) matches `^[^(]*;\s*$`
examples:
  - bad: |
      @Autowired
      private Cache cache;
    path: Store.java
    good: |
      @Autowired
      Store(Cache cache) {
