version: 1
id: css-zero-without-unit
summary: Write a length of zero with no unit.
why: Zero is the same in every unit.
advice: Write 0.
severity: note
paths: ['**/*.{css,scss,less}']
rule:
  each: line
  forbid: line.text matches `^\s*[a-z][a-z-]*:( [^;(]*)? 0(px|r?em)\b` && not (line.text matches `^\s*flex`)
examples:
  - {bad: '  margin: 0px 4px;', good: '  margin: 0 4px;', path: app.css}
