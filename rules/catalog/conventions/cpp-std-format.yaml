version: 1
id: cpp-std-format
summary: Use std::format instead of snprintf, or of concatenating std::to_string or several strings.
why: The text can be read in one piece, and the types are checked.
advice: Call std::format, which needs C++20.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  forbid: >-
    line.code matches `\bsn?printf\(|\+ std::to_string\(|std::to_string\([^()]*\) \+|\+ "[^"]*" \+|" \+ [^",;]+ \+ "`
    || line.code matches `^\s*std::to_string\(` && file.content contains "+\n" + line.text
examples:
  - {bad: 'auto name = "n" + std::to_string(id);', good: 'auto name = std::format("n{}", id);', path: store.cpp}
  - {bad: 'auto login = user + ":" + password;', good: 'auto copy = name + ".bak";', path: store.cpp}
  - {bad: "auto name = prefix +\n    std::to_string(id);", good: "send(prefix,\n    std::to_string(id));", path: store.cpp}
