version: 1
id: cpp-no-stream-logging
summary: Write to the project's logger, not to std::cerr.
why: What goes to a stream has no level and no fields, and may not reach the journal.
advice: Call the logger.
severity: note
paths: ['**/*.{cc,cpp,cxx,hh,hpp}']
exclude: [%tests%, %programs%]
rule:
  each: line
  forbid: line.code matches `\bstd::c(err|log)\b` && not (file.content matches `\bint main\(`)
examples:
  - {bad: 'std::cerr << "cannot open";', good: 'error("cannot open");', path: store.cpp}
