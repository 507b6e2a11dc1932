version: 1
id: cpp-loop-by-reference
summary: Take the item of a range-based for loop as const auto&, not as a copy.
why: A plain auto copies every item.
advice: Write const auto&, or auto& if the loop changes the item.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `\bfor \((const )?auto (\w+|\[[\w, ]+\]) :` && not (line.code matches `iota|\{`)
examples:
  - {bad: 'for (auto name : names)', good: 'for (const auto& name : names)', path: store.cpp}
