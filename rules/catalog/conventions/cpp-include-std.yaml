version: 1
id: cpp-include-std
summary: Include the standard header, such as memory, optional, string or vector, of each name that a file uses.
why: A header that comes by way of another goes missing when that one changes.
advice: Add the include.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  when: line.code contains "std::"
  # Only a file's first use is reported.
  forbid: >-
    any(captureAll(line.code, `\bstd::(array|map|optional|set|span|string|string_view|tuple|unordered_map|variant|vector|shared_ptr|unique_ptr)\b`),
    not (file.content contains "<" + (# endsWith "_ptr" ? "memory" : #) + ">") && indexOf(file.content, "std::" + #) >= indexOf(file.content, line.text))
examples:
  - {bad: "std::vector<int> sizes;\n", good: "#include <vector>\nstd::vector<int> sizes;\n", path: store.hpp}
