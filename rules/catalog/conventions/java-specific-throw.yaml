version: 1
id: java-specific-throw
summary: Throw a specific exception, not RuntimeException or Exception itself.
why: A caller cannot catch it without catching everything else.
advice: Throw IllegalStateException, IllegalArgumentException or one of the project's own.
severity: warning
exclude: [%tests%]
rule:
  language: java
  pattern:
    - throw new RuntimeException($*_);
    - throw new Exception($*_);
    - throw new Throwable($*_);
examples:
  - bad: throw new RuntimeException("closed");
    path: Store.java
    good: throw new IllegalStateException("closed");
