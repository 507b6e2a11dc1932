version: 1
id: cpp-std-format
summary: Use std::format instead of snprintf, or of concatenation with std::to_string.
why: The text can be read in one piece, and the types are checked.
advice: Call std::format, which needs C++20.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `\bsn?printf\(|\+ std::to_string\(|std::to_string\([^()]*\) \+`
examples:
  - {bad: 'auto name = "n" + std::to_string(id);', good: 'auto name = std::format("n{}", id);', path: store.cpp}
