version: 1
id: package-name
summary: Name a package with one lower-case word that says what it provides.
why: The name prefixes every use. One such as util says nothing, and attracts everything.
advice: Name it for its job, or move each function next to its callers.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: naming
  options:
    kinds: [package]
    forbid: '[A-Z_]|^(utils?|common|misc|helpers?)$'
    problem: is not one lower-case word that names a job
examples:
  - {bad: "package utils\n", good: "package retry\n"}
  - {bad: "package object_store\n", good: "package objectstore\n"}
  - {good: "package store_test\n", path: store_test.go}
