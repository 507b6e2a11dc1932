version: 1
id: cpp-scalars-by-value
summary: Pass a basic type such as an integer or a bool by plain value, without const or a const reference.
why: A reference costs more than the copy, and const on a value tells the caller nothing.
advice: Drop the const and the reference from the parameter.
severity: note
paths: ['**/*.{%c%,cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  # An override or a specialization must keep its signature, and a reference may be kept in a member.
  when: >-
    line.code contains "const " && not (line.code matches `\b(for|catch|operator|override|final)\b|^\s*#`)
    && not (line.code contains "&" && file.content matches `template ?<>|\bconst (std::)?(bool|int|unsigned|long|float|double|size_t|u?int\d+_t) ?& ?\w+;`)
  forbid: line.code matches `(^|[(,])\s*const (std::)?(bool|int|unsigned|long|float|double|size_t|u?int\d+_t)(\s*&\s*|\s+)\w+\s*(\)|,\s*$|,\s*[\w:]+[\s&*<])`
examples:
  - {bad: 'void grow(const size_t& size);', good: 'void grow(size_t size);', path: store.hpp}
  - {bad: 'void grow(Store* store, const int size);', good: 'void put(const uint8_t* data, const Key& key);', path: store.h}
  - {good: 'void sum() { for (const int size : sizes) { const int half = size / 2; } }', path: store.cpp}
  - {good: 'struct Sink : Base<int> { void put(const int& size) override; };', path: store.cpp}
  - {good: "struct Watch {\n  Watch(const bool& stop) : stop(stop) {}\n  const bool& stop;\n};\n", path: store.cpp}
  - {good: "template <>\nvoid put<int>(const int& size);\n", path: store.cpp}
