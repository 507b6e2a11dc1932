version: 1
id: css-zero-without-unit
summary: Write a length of zero with no unit.
why: Zero is the same in every unit.
advice: Write 0 for 0px.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  forbid: line.code matches `^\s*[a-z][a-z-]*:( [^;(]*)? 0(px|r?em)\b` && not (line.text matches `^\s*flex`)
examples:
  - {bad: '  margin: 0px 4px;', good: '  margin: 0 4px;', path: app.css}
  - {bad: "<style>\np {\n  top: 0px;\n}\n</style>", good: "<script>\nconst style = {\n  margin: '4px 0px',\n}\n</script>", path: Card.vue}
