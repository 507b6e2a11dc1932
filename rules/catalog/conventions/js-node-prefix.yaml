version: 1
id: js-node-prefix
summary: 'Import the modules of Node.js with the node: prefix.'
why: A package of the same name cannot then take their place.
advice: Write 'node:fs'.
severity: note
paths: ['**/*.{%script%}']
rule:
  each: line
  when: line.text matches `(from |require\()['"](node:)?(assert|child_process|crypto|fs|http|https|module|net|os|path|readline|stream|url|util|worker_threads|zlib)(/promises)?['"]` && line.code matches `from |require\(`
  require: line.text contains "node:"
  fix: substitute(line.text, `((?:from |require\()['"])`, "${1}node:")
  unsafe_fix: true
examples:
  - bad: import fs from 'fs'
    path: store.js
    good: import fs from 'node:fs'
