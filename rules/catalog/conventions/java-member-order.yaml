version: 1
id: java-member-order
summary: 'Order the members of a class: constants and static fields first, then fields, constructors and methods.'
why: A reader finds the state of a class in one place.
advice: Move the member up.
severity: note
rule:
  language: java
  analyzer: memberorder
  options: {of: fields}
examples:
  - bad: class Store { int size; static final int LIMIT = 3; }
    path: Store.java
    good: class Store { static final int LIMIT = 3; int size; }
