version: 1
id: no-unused-names
summary: Remove unused variables and parameters, and the private functions, constants, types and fields that nothing uses.
why: Dead code is still read, searched and kept compiling.
advice: Delete it. Git keeps it.
severity: warning
exclude: ['**/testdata/**']
rule:
  language: [go, python, javascript, typescript, java, c, cpp]
  analyzer: unusedname
  options: {parameters: true}
examples:
  - bad: "package store\n\nfunc Open() {}\n\nfunc legacyOpen() { Open() }\n"
    good: "package store\n\nfunc Open() { prepare() }\n\nfunc prepare() { Open() }\n"
  - {bad: "class Store { private int size; }", good: "class Store { private int size; int size() { return size; } }", path: Store.java}
  - bad: "package store\n\nfunc Open() { grow(1, 2) }\n\nfunc grow(size, limit int) {\n\tsize++\n\tprintln(size)\n}\n"
    good: "package store\n\nvar Hook = grow\n\nfunc grow(size, limit int) {\n\tsize++\n\tprintln(size)\n}\n"
  - {bad: "constexpr auto root = \"/\";\n", good: "constexpr auto root = \"/\";\nvoid open() { load(root); }\n", path: store.cpp}
  - {bad: "namespace {\nvoid flush() { sync(); }\n}\n", good: "namespace store {\nvoid flush() { sync(); }\n}\n", path: store.cpp}
  - {bad: "namespace fs = std::filesystem;\n", good: "namespace fs = std::filesystem;\nfs::path root();\n", path: store.cpp}
  - bad: "static void grow(int size, int limit) { lock(); add(size); }\nvoid open(void) { grow(1, 2); }\n"
    good: "static void grow(int size, int limit) { lock(); add(size); }\nvoid open(void) { on_full(grow); }\n"
    path: store.c
