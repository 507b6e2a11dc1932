version: 1
id: config-blank-lines
summary: 'Remove superfluous blank lines from scripts and configuration: two empty lines in a row, or one at the end.'
why: They separate nothing, and differ from file to file.
advice: Delete the empty line.
severity: note
paths: ['**/*.{yml,yaml,xml,json,sh,bash,properties,toml,html,css,scss,groovy,kt,sql}', '**/Dockerfile*']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text matches `^\s*$`
  forbid: let lines = split(file.content, "\n"); line.number == len(lines) - 1 && last(lines) == "" || line.number > 1 && trim(lines[line.number - 2]) == ""
examples:
  - {bad: "a: 1\n\n\nb: 2\n", good: "a: 1\n\nb: 2\n", path: ci.yml}
  - {bad: "a: 1\n\n", path: ci.yml}
