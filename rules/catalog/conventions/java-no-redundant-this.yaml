version: 1
id: java-no-redundant-this
summary: Do not qualify a field with "this." when no parameter or variable shadows it.
why: The qualifier then says nothing.
advice: Remove it.
severity: note
rule:
  language: java
  analyzer: redundantthis
examples:
  - bad: 'class Store { void resize(int wanted) { this.size = wanted; } }'
    path: Store.java
    good: 'class Store { void resize(int size) { this.size = size; } }'
