version: 1
id: cpp-loop-by-reference
summary: Take the item of a range-based for loop as const auto&, not as a copy.
why: A plain auto copies every item.
advice: Write const auto&, or auto& if the loop changes the item.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  # A range that a call makes may yield pointers, or values that nothing stores.
  when: >-
    line.code matches `\bfor \((const )?auto (\w+ : [\w.>*-]+\)|\[[\w, ]+\] :)` && not (line.code matches `iota|\{`)
  # A pointer or a number costs nothing to copy. An item that is unpacked, or whose members the file takes with a dot, is neither.
  forbid: >-
    let item = capture(line.code, `\bauto (\w+) :`);
    item == "" || file.content matches `\b` + item + `\.\w` && not (file.content matches `\b` + item + "->")
examples:
  - {bad: "for (auto name : names)\n  n += name.size();\n", good: "for (const auto& name : names)\n  n += name.size();\n", path: store.cpp}
  - {bad: 'for (auto [name, size] : sizes)', path: store.cpp}
  - {good: "for (auto entry : entries)\n  n += entry->size;\n", path: store.cpp}
  - {good: "for (auto size : sizes)\n  n += size;\n", path: store.cpp}
  - {good: "for (auto entry : Entries(table))\n  read(entry);\nentry.size = 0;\n", path: store.cpp}
