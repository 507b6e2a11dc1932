version: 1
id: cpp-nullptr
summary: Use nullptr, not NULL, in C++.
why: NULL is an integer, and can choose the wrong overload.
advice: Write nullptr.
severity: warning
paths: ['**/*.{%cpp%}']
exclude: ['**/*.h']
rule:
  each: line
  when: line.text contains "NULL"
  forbid: line.code matches `\bNULL\b`
examples:
  - bad: Item* item = NULL;
    path: store.cc
    good: Item* item = nullptr;
