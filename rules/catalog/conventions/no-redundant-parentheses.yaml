version: 1
id: no-redundant-parentheses
summary: Drop redundant parentheses around a whole returned or assigned value.
why: They suggest a grouping that is not there.
advice: Remove them.
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  analyzer: parentheses
examples:
  - bad: int size() { return (count); }
    path: store.c
    good: int size() { return count; }
  - good: 'function open() { return (cache ??= new Cache()) }'
    path: store.js
