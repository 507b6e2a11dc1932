version: 1
id: java-try-with-resources
summary: Close a resource with try-with-resources, not in a finally block.
why: It is closed on every path, and a failure to close does not hide the first one.
advice: Declare it in the parentheses of the try.
severity: note
rule:
  language: java
  pattern: '$_ $v = $_; try { $*_ } finally { $v.close(); }'
examples:
  - bad: 'Reader in = open(); try { read(in); } finally { in.close(); }'
    good: 'try (Reader in = open()) { read(in); }'
    path: Store.java
