version: 1
id: no-unused-names
summary: Remove unexported functions, types, variables and fields that nothing uses.
why: Dead code is still read, searched and kept compiling.
advice: Delete it. Git keeps it.
severity: warning
exclude: ['**/testdata/**']
rule: {analyzer: unusedname}
examples:
  - bad: "package store\n\nfunc Open() {}\n\nfunc legacyOpen() { Open() }\n"
    good: "package store\n\nfunc Open() { prepare() }\n\nfunc prepare() { Open() }\n"
