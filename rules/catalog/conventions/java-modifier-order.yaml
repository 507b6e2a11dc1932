version: 1
id: java-modifier-order
summary: Write modifiers in the standard order, as in "private static final".
why: Readers and searches expect that order.
advice: Reorder them.
severity: note
rule:
  language: java
  analyzer: modifierorder
examples:
  - bad: class Store { final static int SIZE = 3; }
    path: Store.java
    good: class Store { static final int SIZE = 3; }
