version: 1
id: java-fixed-collections
summary: Build a small list, set or map of fixed items in one expression with List.of, Set.of or Map.of, instead of filling a new one item by item.
why: The contents then stand in one place, and often need no variable.
advice: Use the factory, which refuses null. If other code changes the collection, wrap it in a copy constructor.
severity: note
rule:
  language: java
  pattern: '$_ $items = new $type(); $items.$add($*first); $*more; $use'
  not_followed_by: ['$items.$_($*_)', '$items = $_', '$items::$_', 'return $items;']
  # A method that takes the collection may go on filling it.
  where: >-
    (type.text matches `^(ArrayList|LinkedList|HashSet|HashMap)\b` || type.text startsWith "LinkedHash" && more.text == "") && add.text in ["add", "put"]
    && use.kind in ["expression_statement", "return_statement", "local_variable_declaration"] && use.text matches `(^return |[(,]\s*)` + items.text + `\s*[,);]`
    && not (use.text matches `^` + items.text + `\.|^Collections\.`) && not (first.text + more.text matches `\bnull\b`)
    && not (file.content matches `> ` + items.text + `\s*[,)]`)
    && more.text matches `^(\s*` + items.text + `\.(add|put)\([^;]*\);){0,9}$`
examples:
  - bad: 'void send() { List<String> names = new ArrayList<>(); names.add("a"); names.add("b"); post(names); }'
    good: 'void send() { post(List.of("a", "b")); }'
    path: Store.java
  - {good: 'void send() { List<String> names = new ArrayList<>(); names.add("a"); if (all) { names.add("b"); } post(names); }', path: Store.java}
  - {good: 'void send() { List<String> names = new ArrayList<>(); names.add("a"); post(names); names.clear(); }', path: Store.java}
  - {good: 'List<Item> all() { List<Item> found = new ArrayList<>(); found.add(root); collect(root, found); return found; }', path: Store.java}
  - {good: 'class Store { int count() { Set<Item> seen = new HashSet<>(); seen.add(root); return walk(root, seen); } int walk(Item at, Set<Item> seen) { return seen.add(at) ? 1 : 0; } }', path: Store.java}
