version: 1
id: java-no-raw-types
summary: Use typed collections, such as emptyList() or new ArrayList<>(), not a raw type.
why: The compiler cannot check what a raw collection holds.
advice: Add the diamond operator, or call emptyList, emptySet or emptyMap.
severity: note
paths: ['**/*.java']
rule:
  each: line
  forbid: line.code matches `\bnew (Array|Linked)List\(|\bnew (Linked)?Hash(Map|Set)\(|\bCollections\.EMPTY_(LIST|MAP|SET)\b`
examples:
  - {bad: 'List<String> names = new ArrayList();', good: 'List<String> names = new ArrayList<>();', path: Store.java}
