version: 1
id: java-varargs-directly
summary: Pass values straight to Arrays.asList and other varargs methods, with no need to create an array.
why: The compiler makes the array.
advice: Remove the array around the values.
severity: note
rule:
  language: java
  pattern: ['Arrays.asList(new $type[] {$_, $*_})', 'List.of(new $type[] {$_, $*_})', 'Set.of(new $type[] {$_, $*_})', 'Stream.of(new $type[] {$_, $*_})']
  # An array of primitives is one element, not several.
  where: type.text matches `^[A-Z]`
examples:
  - {bad: 'var names = Arrays.asList(new String[] {"a", "b"});', good: 'var names = Arrays.asList("a", "b");', path: Store.java}
  - {good: 'var rows = Arrays.asList(new int[] {1, 2});', path: Store.java}
