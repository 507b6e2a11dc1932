version: 1
id: yaml-true-false
summary: Write a boolean in YAML as true or false, not as yes or no.
why: YAML 1.2 reads yes and no as strings, so parsers disagree on them.
advice: Write true or false.
severity: note
paths: ['**/*.{yml,yaml}']
rule:
  each: line
  forbid: 'line.text matches `^[ -]*[\w-]+: ([Yy]es|[Nn]o)\s*(#.*)?$` && not (line.text matches `(?i)country|lang|locale`)'
examples:
  - {bad: 'enabled: yes', good: 'enabled: true', path: ci.yml}
