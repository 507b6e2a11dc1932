version: 1
id: no-init
summary: Build values in constructors, not in init functions.
why: Every run pays for an init, and a check should take milliseconds.
paths: ["**/*.go"]
exclude: ["**/testdata/**"]
rule:
  pattern: func init() { $*_ }
examples:
  - bad: func init() { register(a) }
    good: func newRegistry() registry { return registry{a} }
