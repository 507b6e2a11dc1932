version: 1
id: java-return-directly
summary: Return an expression directly instead of storing it in a variable that is used once.
why: The variable makes a reader look for another use.
advice: Inline the variable.
severity: note
rule:
  language: java
  analyzer: returnvariable
  options: {into: return}
examples:
  - bad: int size() { final int result = items.size(); return result; }
    path: Store.java
    good: int size() { return items.size(); }
  - {bad: 'void fail() { var e = new IOException(); throw e; }', path: Store.java}
  - {good: 'T get() { @SuppressWarnings("unchecked") T item = (T) load(); return item; }', path: Store.java}
