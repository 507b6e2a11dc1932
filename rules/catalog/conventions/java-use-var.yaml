version: 1
id: java-use-var
summary: Declare local variables with var instead of an explicit type.
why: The type is already on the right, and long generic types hide the name.
advice: Write var.
severity: note
rule:
  language: java
  analyzer: localtype
  options: {style: obvious}
examples:
  - bad: void f() { final StringBuilder text = new StringBuilder(); }
    path: Store.java
    good: void f() { final var text = new StringBuilder(); }
  - good: void f() { Runnable task = () -> {}; List<Item> items = new ArrayList<>(); }
    path: Store.java
