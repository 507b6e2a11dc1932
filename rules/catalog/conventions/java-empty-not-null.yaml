version: 1
id: java-empty-not-null
summary: Return an empty collection instead of null.
why: Every caller would have to test for null.
advice: Return List.of(), Set.of() or Map.of().
severity: note
rule:
  language: java
  pattern: return null;
  inside: $type $_($*_) { $*_ }
  not_inside: ['($*_) -> $_', '$_ -> $_', 'new $_($*_) { $*_ }', '@Nullable $_ $_($*_) { $*_ }', '@Override $_ $_($*_) { $*_ }']
  where: type.text matches `^(List|Set|Collection|Map|Optional)<`
examples:
  - bad: 'List<String> names() { return null; }'
    good: 'List<String> names() { return List.of(); }'
    path: Store.java
  - {good: 'String name() { return null; }', path: Store.java}
