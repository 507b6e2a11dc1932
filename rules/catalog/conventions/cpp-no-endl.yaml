version: 1
id: cpp-no-endl
summary: End a line with "\n" instead of std::endl.
why: std::endl also flushes the stream, which is slow and seldom meant.
advice: Write "\n", and std::flush where it is needed.
severity: note
paths: ['**/*.{%cpp%}']
rule:
  each: line
  forbid: line.code matches `<<\s*std::endl\b`
examples:
  - {bad: 'out << size << std::endl;', good: 'out << size << "\n";', path: store.cpp}
