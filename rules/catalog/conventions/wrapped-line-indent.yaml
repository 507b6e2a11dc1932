version: 1
id: wrapped-line-indent
summary: Indent a wrapped line by a fixed step, not aligned with the opening parenthesis.
why: Aligned lines all move when a name changes, and run out of room.
advice: Indent the continuation by the project's step.
severity: note
rule:
  language: [java, c, cpp]
  analyzer: wrapindent
  options: {of: expressions, width: 4}
examples:
  - bad: |
      send(first,
           second);
    path: Store.java
    good: |
      send(first,
          second);
