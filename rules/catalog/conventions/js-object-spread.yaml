version: 1
id: js-object-spread
summary: Copy an object with the spread syntax instead of Object.assign({}, ...).
why: It is shorter, and keeps the type.
advice: Write { ...a, ...b }.
severity: note
rule:
  language: [javascript, typescript]
  pattern: Object.assign({}, $_, $*_)
examples:
  - {bad: 'const all = Object.assign({}, a, b)', good: 'const all = { ...a, ...b }', path: store.js}
