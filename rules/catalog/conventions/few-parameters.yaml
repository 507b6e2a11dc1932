version: 1
id: few-parameters
summary: Do not give a method or function too many parameters.
why: Callers mix up their order, and the list grows with each feature.
advice: Pass an object that holds those which belong together.
severity: note
exclude: [%tests%]
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: functionsize
  options: {max_params: 7}
examples:
  - {bad: 'function open(a, b, c, d, e, f, g, h) {}', good: 'function open(options) {}', path: store.js}
