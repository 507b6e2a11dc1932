version: 1
id: java-copy-constructor
summary: Copy a collection with its copy constructor instead of creating it empty and calling addAll or putAll.
why: One line then does it, and the copy has the right size from the start.
advice: Pass the original to the constructor.
severity: note
rule:
  language: java
  pattern:
    - '$_ $copy = new $type(); $copy.addAll($items);'
    - '$_ $copy = new $type(); $copy.putAll($items);'
    - '$copy = new $type(); $copy.addAll($items);'
    - '$copy = new $type(); $copy.putAll($items);'
    - '$_ $copy = new $type(); for ($_ $e : $items.entrySet()) { $copy.put($e.getKey(), $e.getValue()); }'
    - '$copy = new $type(); for ($_ $e : $items.entrySet()) { $copy.put($e.getKey(), $e.getValue()); }'
  # A TreeSet or TreeMap is left out: its copy constructor would take over the order of a sorted original.
  where: type.text matches `^((Array|Linked|CopyOnWriteArray)List|(Linked|Concurrent)?HashMap|(Linked)?HashSet)\b` && not (copy.text in captureAll(items.text, `\w+`))
examples:
  - bad: 'void keep() { List<Item> kept = new ArrayList<>(); kept.addAll(items); }'
    good: 'void keep() { List<Item> kept = new ArrayList<>(items); }'
    path: Store.java
  - {good: 'void keep() { Shelf kept = new Shelf(); kept.addAll(items); }', path: Store.java}
  - {good: 'void keep(SortedSet<Item> newestFirst) { Set<Item> kept = new TreeSet<>(); kept.addAll(newestFirst); }', path: Store.java}
