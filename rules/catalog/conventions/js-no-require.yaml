version: 1
id: js-no-require
summary: Load modules with import, not require().
why: Bundlers and type checkers can follow an import.
advice: Write an import statement.
severity: note
paths: ['**/*.{%script%}']
exclude: ['**/*.{cjs,cts}', '**/*.config.js', '**/.*rc.js']
rule:
  each: line
  when: line.text contains "require("
  forbid: line.code matches `^(const|let|var) .* = require\(['"] +['"]\)` && file.content matches `(?m)^(import|export) ` && not (file.content contains "createRequire")
examples:
  - bad: |
      import open from './open'
      const shut = require('./shut')
    path: store.ts
    good: |
      import open from './open'
      import shut from './shut'
