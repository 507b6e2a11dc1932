version: 1
id: java-no-star-import
summary: Import each class by name, not with a wildcard *.
why: A class that is added to the package later can clash with another.
advice: List the imports.
severity: warning
paths: ['**/*.java']
rule:
  each: line
  when: line.text startsWith "import "
  forbid: line.code matches `\.\*;`
examples:
  - bad: import java.util.*;
    path: Store.java
    good: import java.util.List;
