version: 1
id: cpp-emplace
summary: Use emplace or emplace_back instead of insert or push_back of a temporary pair, tuple or string.
why: It constructs the element in place.
advice: Pass the constructor's arguments to emplace or emplace_back.
severity: note
rule:
  language: cpp
  pattern: ['$_.push_back($item)', '$_.insert($item)']
  # A method called on the temporary makes another value.
  where: >-
    item.kind == "call_expression"
    && reduce(1..5, substitute(#acc, `\([^()]*\)`, "§"), item.text) matches `^std::(make_pair|make_tuple|pair|tuple|string)(<.*>)?§$`
examples:
  - {bad: 'void put() { sizes.insert(std::make_pair(key, 1)); }', good: 'void put() { sizes.emplace(key, 1); }', path: store.cpp}
  - {good: 'void put() { keys.push_back(std::move(key)); }', path: store.cpp}
  - {good: 'void put() { keys.push_back(std::string(key).substr(1)); }', path: store.cpp}
