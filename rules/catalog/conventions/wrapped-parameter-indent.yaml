version: 1
id: wrapped-parameter-indent
summary: Indent wrapped parameters and throws clauses by a fixed step, deeper than the body.
why: At the body's depth, the end of the signature reads as its first statement.
advice: Indent the continuation by the project's step.
severity: note
rule:
  language: [java, c, cpp]
  analyzer: wrapindent
  options: {of: parameters, width: 8}
examples:
  - bad: |
      void send(int first,
          int second) {
          flush();
      }
    path: Store.java
    good: |
      void send(int first,
              int second) {
          flush();
      }
