version: 1
id: no-needless-wrap
summary: Do not wrap a statement or signature that fits on one line.
why: A break makes a reader look for the reason.
advice: Join the lines.
severity: note
rule:
  language: [python, java, c, cpp]
  analyzer: needlesswrap
  options: {width: 79, comments: false}
examples:
  - bad: |
      send(first,
          second);
    path: Store.java
    good: send(first, second);
  - good: |
      builder
          .build();
    path: Store.java
