version: 1
id: no-unused-names
summary: Remove unused variables, and the private functions, types and fields that nothing uses.
why: Dead code is still read, searched and kept compiling.
advice: Delete it. Git keeps it.
severity: warning
exclude: ['**/testdata/**']
rule:
  language: [go, python, javascript, typescript, java, c, cpp]
  analyzer: unusedname
examples:
  - bad: "package store\n\nfunc Open() {}\n\nfunc legacyOpen() { Open() }\n"
    good: "package store\n\nfunc Open() { prepare() }\n\nfunc prepare() { Open() }\n"
  - {bad: "class Store { private int size; }", good: "class Store { private int size; int size() { return size; } }", path: Store.java}
