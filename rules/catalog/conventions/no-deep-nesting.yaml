version: 1
id: no-deep-nesting
summary: Reduce the cognitive complexity of code whose ifs and loops are deeply nested.
why: Each level is a condition that the reader must keep in mind.
advice: Return early, or extract the inner block into a function.
severity: note
exclude: [%tests%]
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: functionsize
  options: {max_depth: 3}
examples:
  - bad: 'function f() { if (a) { for (b of c) { if (b) { if (d) { g() } } } } }'
    good: 'function f() { if (!a) return; for (b of c) { if (b && d) { g() } } }'
    path: store.js
