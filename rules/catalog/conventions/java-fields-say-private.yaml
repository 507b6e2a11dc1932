version: 1
id: java-fields-say-private
summary: Add private to a field that has no access modifier.
why: With none, every class of the package can change it.
advice: Add private.
severity: note
exclude: [%tests%]
rule:
  language: java
  analyzer: packagefield
examples:
  - {bad: 'class Store { int size; }', good: 'class Store { private int size; }', path: Store.java}
