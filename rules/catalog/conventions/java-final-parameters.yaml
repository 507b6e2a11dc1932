version: 1
id: java-final-parameters
summary: Declare method and constructor parameters final.
why: A reader then knows that the name holds the argument throughout.
advice: Add final.
severity: note
rule:
  language: java
  analyzer: neverreassigned
  options: {kinds: [param]}
examples:
  - bad: void resize(int size) { this.size = size; }
    path: Store.java
    good: void resize(final int size) { this.size = size; }
  - good: interface Store { void resize(int size); }
    path: Store.java
