version: 1
id: cpp-constexpr
summary: Declare a constant whose value is a literal constexpr.
why: It is then fixed when the program is built, and costs nothing at its start.
advice: Write constexpr, with std::string_view or auto for a string.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `^(\s*static )?const (std::string|char ?\*|auto|int|u?int\d+_t|size_t|double) ?\w+ = ("[^"]*"|-?\d[\w.]*);`
examples:
  - {bad: 'const std::string root = "/store";', good: 'constexpr auto root = "/store";', path: store.cpp}
  - {good: '  const int limit = 5;', path: store.hpp}
