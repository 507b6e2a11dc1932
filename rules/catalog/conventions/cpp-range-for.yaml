version: 1
id: cpp-range-for
summary: Use a range-based for loop instead of an index or an iterator.
why: An index that only picks the item can be off by one, and adds nothing.
advice: Loop over the items.
severity: note
rule:
  language: cpp
  pattern:
    - 'for ($_ $i = 0; $i < $items.size(); $step) { $*body }'
    - 'for (auto $i = $items.begin(); $i != $items.end(); $step) { $*body }'
  where: >-
    let rest = replace(replace(replace(body.text, items.text + "[" + i.text + "]", "§"), i.text + "->", "§"), "*" + i.text, "§");
    step.text in ["++" + i.text, i.text + "++"] && rest contains "§" && not (i.text in captureAll(rest, `\w+`)) && not (rest contains items.text)
examples:
  - bad: 'void f() { for (size_t i = 0; i < items.size(); ++i) { send(items[i]); } }'
    good: 'void f() { for (const auto& item : items) { send(item); } }'
    path: store.cpp
  - {bad: 'void f() { for (auto it = items.begin(); it != items.end(); ++it) { send(*it); } }', path: store.cpp}
  - {good: 'void f() { for (size_t i = 0; i < items.size(); ++i) { send(i, items[i]); } }', path: store.cpp}
  - {good: 'void f() { for (size_t i = 0; i < items.size(); i += 2) { send(items[i]); } }', path: store.cpp}
