version: 1
id: java-interface-types
summary: Declare a variable with the interface, such as List or Map, not with ArrayList or HashMap.
why: Its users then do not depend on the implementation.
advice: Write List, Set, Map or ConcurrentMap.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.code matches `(^\s*|\(|, |(final|private|protected|public|static) )(ArrayList|LinkedList|(?:Concurrent)?HashMap|HashSet)<[^=(]*> \w`
  # These methods are not in the interface.
  require: capture(line.code, `(?:ArrayList|LinkedList|HashMap|HashSet)<[^=(]*?> (\w+)`) in captureAll(file.content, `(\w+)\.(?:\w+First|\w+Last|push|pop|peek|poll|offer|element|descending\w+|ensureCapacity|trimToSize|clone|mappingCount|keys|elements|search\w*|reduce\w*|forEach[KVE]\w+)\(`)
examples:
  - bad: ArrayList<String> names = new ArrayList<>();
    path: Store.java
    good: List<String> names = new ArrayList<>();
  - good: |
      ArrayList<String> names = new ArrayList<>();
      names.ensureCapacity(size);
    path: Store.java
  - {bad: 'private ConcurrentHashMap<String, Item> items;', good: 'private ConcurrentMap<String, Item> items;', path: Store.java}
  - {bad: 'private LinkedList<Item> items;', good: 'private LinkedList<Item> items; Item next() { return items.poll(); }', path: Store.java}
