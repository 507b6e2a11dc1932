version: 1
id: java-enhanced-for
summary: Use an enhanced for loop, or forEach, instead of an index or an iterator.
why: An index that only picks the item can be off by one, and adds nothing.
advice: Loop over the items.
severity: note
rule:
  language: java
  pattern:
    - 'for (int $i = 0; $i < $items.size(); $i++) { $*body }'
    - 'for (int $i = 0; $i < $items.length; $i++) { $*body }'
    - '$_ $i = $items.iterator(); while ($i.hasNext()) { $*body }'
    - 'for ($_ $i = $items.iterator(); $i.hasNext(); ) { $*body }'
  # An iterator must be advanced once, by the first statement. A stream has one too, but is not Iterable.
  where: >-
    let rest = replace(replace(body.text, items.text + ".get(" + i.text + ")", "§"), items.text + "[" + i.text + "]", "§");
    body.text matches `^[^;{(]* = (\([^()]*\) ?)?` + i.text + `\.next\(\);`
    ? count(captureAll(body.text, `\w+`), # == i.text) == 1 && not (items.text matches `(?i)stream`)
    : rest contains "§" && not (rest matches `§\s*[-+*/|&^]?=[^=]|§(\+\+|--)`) && not (i.text in captureAll(rest, `\w+`)) && not (rest contains items.text)
examples:
  - bad: 'for (int i = 0; i < items.size(); i++) { send(items.get(i)); }'
    good: 'for (Item item : items) { send(item); }'
    path: Store.java
  - {bad: 'for (int i = 0; i < bytes.length; i++) { sum += bytes[i]; }', path: Store.java}
  - {good: 'for (int i = 0; i < bytes.length; i++) { bytes[i] = 0; }', path: Store.java}
  - {good: 'for (int i = 0; i < items.size(); i++) { send(i, items.get(i)); }', path: Store.java}
  - bad: 'var it = items.iterator(); while (it.hasNext()) { Item item = it.next(); send(item); }'
    good: 'var it = items.iterator(); while (it.hasNext()) { Item item = it.next(); if (item.sent()) { it.remove(); } }'
    path: Store.java
