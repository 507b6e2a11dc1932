version: 1
id: cpp-contains
summary: Use contains() instead of comparing find() with end().
why: It says what is asked, and cannot name two different containers.
advice: Call contains, which needs C++20.
severity: note
rule:
  language: cpp
  pattern: ['$items.find($_) != $items.end()', '$items.find($_) == $items.end()']
examples:
  - {bad: 'bool known = names.find(name) != names.end();', good: 'bool known = names.contains(name);', path: store.cpp}
