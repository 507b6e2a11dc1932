version: 1
id: cpp-string-view
summary: Take a string parameter as a std::string_view, not as a const std::string&.
why: A const std::string& makes a caller with a literal allocate.
advice: Change the parameter's type, unless the function keeps the string or needs its final zero.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: >-
    line.code matches `\bconst std::string ?& ?\w+[,)]`
    && not (line.code matches `\b(override|MOCK_METHOD)\b`)
    && any(captureAll(line.code, `\bconst std::string ?& ?(\w+)[,)]`), not (file.content contains # + ".c_str()"))
examples:
  - {bad: 'void open(const std::string& path);', good: 'void open(std::string_view path);', path: store.hpp}
  - {good: 'void open(const std::string& path) override;', path: store.hpp}
  - {good: 'void open(const std::string& path) { fopen(path.c_str(), "r"); }', path: store.cpp}
