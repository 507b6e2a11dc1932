version: 1
id: cpp-const-reference
summary: Pass a string or a container by const reference, not by const value.
why: A const copy can be neither changed nor moved, so it only costs.
advice: Add the &.
severity: note
paths: ['**/*.{%cpp%}']
rule:
  each: line
  when: line.text contains "const std::"
  forbid: line.code matches `(^|[(,]) *const std::(string|(vector|map|set|unordered_map)<[^&()]*>) \w+[,)]`
examples:
  - bad: void Put(const std::string key);
    path: store.cc
    good: void Put(const std::string& key);
  - {bad: "void Put(int size,\n         const std::string key);", path: store.cc}
