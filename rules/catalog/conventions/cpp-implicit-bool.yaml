version: 1
id: cpp-implicit-bool
summary: Test a pointer or a bool directly, as in if (p) or if (!p), instead of comparing it with nullptr, NULL, true or false.
why: The explicit comparison is redundant.
advice: Drop the comparison.
severity: note
paths: ['**/*.{%c%,cc,cpp,cxx,hh,hpp}']
rule:
  each: line
  when: line.code matches `[!=]= (nullptr|NULL|true|false)\b`
  # For an optional or a JSON value the comparison means something else, so a bool must be declared as one.
  forbid: >-
    let test = `\b(?:if|while) ?\((?:.*(?:&&|\|\|) )?\(?(?:\w+(?:\.|->))*(\w+) [!=]= `;
    line.code matches test + `(nullptr|NULL)\b` && capture(line.code, test + `(?:nullptr|NULL)\b`) not in captureAll(file.content, `\b\w*[Jj]son(?:::Value)?[\s&]+(\w+)`)
    || line.code matches test + `(true|false)\b` && capture(line.code, test + `(?:true|false)\b`) in captureAll(file.content, `\bbool[\s&]+(\w+)`)
examples:
  - {bad: 'if (store != nullptr) { flush(); }', good: 'if (store) { flush(); }', path: store.cpp}
  - {bad: 'bool open; if (size > 0 && store->open == false) { load(); }', good: 'if (reply["ok"] == true) { load(); }', path: store.cpp}
  - {good: 'void load(std::optional<bool> open) { if (open == false) { stop(); } }', path: store.cpp}
  - {good: 'void load(const nlohmann::json& reply) { if (reply == nullptr) { stop(); } }', path: store.cpp}
