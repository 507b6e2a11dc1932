version: 1
id: cpp-empty
summary: Use empty() instead of comparing with "" or size() with 0.
why: It says what is asked, for every container.
advice: Call empty.
severity: note
rule:
  language: cpp
  pattern: ['$_.size() == 0', '$_.size() != 0', '$_.size() > 0', '$_.length() == 0', '$_ == ""', '$_ != ""']
examples:
  - {bad: 'bool none = name == "";', good: 'bool none = name.empty();', path: store.cpp}
