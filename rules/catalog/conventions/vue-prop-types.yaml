version: 1
id: vue-prop-types
summary: Declare each prop of a component with its type, not in an array of names.
why: Vue can then check what a parent passes.
advice: Write props as an object.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `^\s*props:\s*\[\s*($|["'])|\bdefineProps\(\[`
examples:
  - {bad: "props: ['title'],", good: 'props: { title: String },', path: Card.vue}
