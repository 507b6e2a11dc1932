version: 1
id: java-method-reference
summary: Use a method reference instead of a lambda that only calls the method.
why: It needs no name for the argument.
advice: Write Item::name.
severity: note
rule:
  language: java
  pattern:
    - $_.map($x -> $x.$_())
    - $_.filter($x -> $x.$_())
    - $_.forEach($x -> $x.$_())
  lacks: $x.toString() # Integer::toString is ambiguous.
examples:
  - bad: items.stream().map(item -> item.name());
    path: Store.java
    good: items.stream().map(Item::name);
