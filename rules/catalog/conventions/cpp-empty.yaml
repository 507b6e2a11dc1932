version: 1
id: cpp-empty
summary: Use empty() instead of comparing with "" or size() with 0.
why: It says what is asked, for every container.
advice: Call empty.
severity: note
rule:
  language: cpp
  pattern: ['$items.size() == $none', '$items.size() != $none', '$items.size() > $none', '$items == $none', '$items != $none']
  # Not all that has size() has empty(), so the name must be declared as one of the standard containers.
  where: >-
    none.text in ['""', "0"] && items.text in captureAll(file.content, `std::(?:string|(?:vector|map|set|list)<[^;()=]*>)&? (\w+)`)
examples:
  - {bad: 'bool none(std::string name) { return name == ""; }', good: 'bool none(std::string name) { return name.empty(); }', path: store.cpp}
  - {bad: 'bool none(const std::vector<int>& sizes) { return sizes.size() == 0; }', path: store.cpp}
  - {good: 'bool none(Buffer& buffer) { return buffer.size() == 0; }', path: store.cpp}
