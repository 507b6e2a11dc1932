version: 1
id: yaml-step-name-capital
summary: Start the name of an Ansible task or a workflow step with a capital letter.
why: The names are read as a list of sentences in the log.
advice: Capitalize the first word.
severity: note
paths: ['**/*.{yml,yaml}']
rule:
  each: line
  when: line.text contains "- name:"
  forbid: line.text matches `^\s*- name:\s+["']?[a-z]+ \S` && not (line.text matches `name:\s+\S+ +#`)
examples:
  - {bad: '- name: install the packages', good: '- name: Install the packages', path: tasks.yml}
  - {good: '- name: port', path: pod.yaml}
