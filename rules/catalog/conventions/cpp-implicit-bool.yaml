version: 1
id: cpp-implicit-bool
summary: Test a pointer or a bool directly, as in if (p) or if (!p), instead of comparing it with nullptr, NULL, true or false.
why: The explicit comparison is redundant.
advice: Drop the comparison.
severity: note
paths: ['**/*.{%c%,cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  # An element may be a JSON value, for which the comparison means something else.
  forbid: line.code matches `\b(if|while) ?\((.*(&&|\|\|) )?\(?\w+((\.|->)\w+)* [!=]= (nullptr|NULL|true|false)\b`
examples:
  - {bad: 'if (store != nullptr) { flush(); }', good: 'if (store) { flush(); }', path: store.cpp}
  - {bad: 'if (size > 0 && store->open == false) { load(); }', good: 'if (reply["ok"] == true) { load(); }', path: store.cpp}
