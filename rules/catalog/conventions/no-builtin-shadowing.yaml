version: 1
id: no-builtin-shadowing
summary: Do not name anything after a builtin such as new, len or close.
why: The builtin is then out of reach, and a reader takes the name for it.
advice: Choose another name.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: builtinshadow
  options: {allow: []}
examples:
  - {bad: 'new := old + 1', good: 'next := old + 1'}
  - {bad: 'func grow(cap int) {}', good: 'type buffer struct{ cap int }'}
