version: 1
id: consistent-quotes
summary: Use one kind of quotes for strings, single or double; do not mix them in a file.
why: A change of quotes suggests a difference that is not there.
advice: Use the same quotes as the code around it.
severity: note
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript]
  analyzer: quotes
  options: {style: file}
examples:
  - bad: units = ['s', 'm', 'h', "d"]
    path: store.py
    good: units = ['s', 'm', 'h', 'd']
  - good: const words = ['a', 'b', 'c', "it's"]
    path: store.js
