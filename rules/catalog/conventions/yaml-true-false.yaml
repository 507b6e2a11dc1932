version: 1
id: yaml-true-false
summary: Write a boolean in YAML as true or false, not as yes or no.
why: YAML 1.2 reads yes and no as strings, so parsers disagree on them.
advice: Write true or false.
severity: note
paths: ['**/*.{yml,yaml}']
rule:
  each: line
  forbid: 'line.code matches `^[ -]*[\w-]+: ([Yy]es|[Nn]o)\s*$` && not (line.text matches `(?i)country|lang|locale`)'
examples:
  - {bad: 'enabled: yes', good: 'enabled: true', path: ci.yml}
  - {bad: 'enabled: no # for now', path: ci.yml}
  - {good: "script: |\n  cat <<EOF\n  enabled: yes\n  EOF\n", path: ci.yml}
  - {bad: "help: >-\n  Turns it on.\nenabled: yes\n", good: "help: >-\n  Answer: yes\n", path: ci.yml}
