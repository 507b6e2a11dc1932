version: 1
id: no-useless-return
summary: Omit a bare return at the end of a function.
why: The function ends there anyway.
advice: Delete the statement.
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  analyzer: uselessreturn
examples:
  - bad: function close() { flush(); return; }
    path: store.js
    good: function close() { flush(); }
