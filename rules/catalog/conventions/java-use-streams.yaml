version: 1
id: java-use-streams
summary: Use a stream, with filter, map, anyMatch or collect, instead of a loop that only searches or fills a collection.
why: The stream names what the loop is for.
advice: Write it as a stream.
severity: note
rule:
  language: java
  pattern:
    - 'for ($_ $_ : $items) { if ($step) { return true; } } return false;'
    - 'for ($_ $_ : $items) { if ($step) { return false; } } return true;'
    - 'for ($_ $x : $items) { if ($step) { return $x; } } return null;'
    - 'for ($_ $x : $items) { if ($step) { return Optional.of($x); } } return Optional.empty();'
    - '$_ $out = new $_<>(); for ($_ $_ : $items) { $out.add($step); }'
    - '$_ $out = new $_<>(); for ($_ $_ : $items) { if ($_) { $out.add($step); } }'
    - '$_ $out = new $_<>($items.size()); for ($_ $_ : $items) { $out.add($step); }'
    - '$_ $out = new $_<>(); $items.forEach($_ -> $out.add($step));'
    - '$_ $out = new $_<>($*_); $items.stream().forEach($_ -> $out.add($step));'
  # A lambda cannot throw a checked exception or change a local, and there is no stream of bytes or chars.
  not_inside:
    - '$_ $_($*_) throws $_, $*_ { $*_ }'
    - '@SneakyThrows $_ $_($*_)'
    - 'try { $*_ }'
    - 'try ($*_) { $*_ }'
  where: >-
    not (step.text matches `\+\+|--|[\w\s][-+|]?= ` || items.text endsWith ".toCharArray()" || items.text in captureAll(file.content, `\b(?:byte|char|boolean|short|float)\[\] (\w+)`))
    && not (fn.name matches `^[A-Z]` && file.content matches `\b` + fn.name + `\([^)]*\)\s*throws\b`)
examples:
  - bad: 'boolean anyOpen() { for (Item item : items) { if (item.isOpen()) { return true; } } return false; }'
    good: 'boolean anyOpen() { return items.stream().anyMatch(Item::isOpen); }'
    path: Store.java
  - bad: 'void list() { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(item.name()); } }'
    good: 'void list() throws IOException { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(read(item)); } }'
    path: Store.java
  - {good: 'void list() { int n = 0; List<String> names = new ArrayList<>(); for (Item item : items) { names.add(item.name() + n++); } }', path: Store.java}
  - {good: 'void list() { try (var in = open()) { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(in.read(item)); } } catch (IOException e) { fail(e); } }', path: Store.java}
  - {good: 'class Store { Store() throws IOException { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(read(item)); } } }', path: Store.java}
  - {good: 'class Store { @SneakyThrows void list() { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(read(item)); } } }', path: Store.java}
