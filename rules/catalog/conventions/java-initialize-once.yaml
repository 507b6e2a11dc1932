version: 1
id: java-initialize-once
summary: Give a local variable its value where it is declared, without a useless initial value or a separate assignment.
why: A value that is overwritten before it is read misleads, and keeps the variable from being final.
advice: Combine the declaration and the assignment, or drop the initializer.
severity: note
rule:
  language: java
  pattern:
    - '$_ $x; $x = $value;'
    - '$_ $x = null; $x = $value;'
    - '$_ $x = 0; $x = $value;'
    - '$_ $x = false; $x = $value;'
    - '$_ $x = ""; $x = $value;'
    - '$_ $x = new $_<>(); $x = $value;'
  where: not (x.text in captureAll(value.text, `\w+`))
examples:
  - {bad: 'void send() { Item item = null; item = load(); }', good: 'void send() { Item item = load(); }', path: Store.java}
  - {bad: 'void send() { int size; size = count(); }', good: 'void send() { int size = 0; size = grow(size); }', path: Store.java}
