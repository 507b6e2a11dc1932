version: 1
id: java-junit5
summary: Write tests with JUnit 5 (org.junit.jupiter), not JUnit 4.
why: Two frameworks need two runners, and a test with the wrong annotation is silently not run.
advice: Import from org.junit.jupiter.api.
severity: warning
paths: ['**/*.java']
rule:
  each: line
  when: line.text matches `^import (static )?(org\.)?junit\.`
  require: line.text matches `junit\.(jupiter|platform)\.`
examples:
  - bad: import org.junit.Test;
    path: StoreTest.java
    good: import org.junit.jupiter.api.Test;
