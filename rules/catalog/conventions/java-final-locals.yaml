version: 1
id: java-final-locals
summary: Declare a local variable final when it is not reassigned.
why: A reader then knows that the name means one thing throughout.
advice: Add final.
severity: note
rule:
  language: java
  analyzer: neverreassigned
  options: {kinds: [local]}
examples:
  - bad: void f() { int size = count(); send(size); }
    path: Store.java
    good: void f() { final int size = count(); send(size); }
  - good: void f() { int size = 0; size++; }
    path: Store.java
