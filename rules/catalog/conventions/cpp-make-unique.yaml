version: 1
id: cpp-make-unique
summary: Create a smart pointer with make_unique or make_shared, not from new.
why: The type is named once, and no raw pointer is ever unowned.
advice: Write std::make_unique<T>(…).
severity: note
paths: ['**/*.{%cpp%}']
rule:
  each: line
  when: line.text contains "_ptr<"
  forbid: line.code matches `\b(unique|shared)_ptr<[^,()]*> ?\w*\(new [\w:]+(\([^()]*\))?\)`
examples:
  - bad: std::unique_ptr<Item> item(new Item(3));
    path: store.cc
    good: auto item = std::make_unique<Item>(3);
