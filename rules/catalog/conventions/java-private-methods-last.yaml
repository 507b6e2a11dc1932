version: 1
id: java-private-methods-last
summary: Put private methods at the bottom of the class, below the public ones.
why: A reader meets what the class offers before how it does it.
advice: Move the private method down.
severity: note
rule:
  language: java
  analyzer: memberorder
  options: {of: methods}
examples:
  - bad: class Store { private void lock() {} public void open() {} }
    path: Store.java
    good: class Store { public void open() {} private void lock() {} }
