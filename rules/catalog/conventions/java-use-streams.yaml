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
  # A lambda cannot throw a checked exception, and there is no stream of bytes or chars.
  not_inside: ['$_ $_($*_) throws $_, $*_ { $*_ }', 'try { $*_ }']
  where: not (items.text endsWith ".toCharArray()" || items.text in captureAll(file.content, `\b(?:byte|char|boolean|short|float)\[\] (\w+)`))
examples:
  - bad: 'boolean anyOpen() { for (Item item : items) { if (item.isOpen()) { return true; } } return false; }'
    good: 'boolean anyOpen() { return items.stream().anyMatch(Item::isOpen); }'
    path: Store.java
  - bad: 'void list() { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(item.name()); } }'
    good: 'void list() throws IOException { List<String> names = new ArrayList<>(); for (Item item : items) { names.add(read(item)); } }'
    path: Store.java
