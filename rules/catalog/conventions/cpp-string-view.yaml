version: 1
id: cpp-string-view
summary: Take a string that is only read as a std::string_view.
why: A const std::string& makes a caller with a literal allocate.
advice: Change the parameter's type.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: line.code matches `\bconst std::string ?& ?\w+[,)]`
examples:
  - {bad: 'void open(const std::string& path);', good: 'void open(std::string_view path);', path: store.hpp}
