version: 1
id: ansible-loop
summary: Use loop in a task instead of with_items.
why: Ansible recommends loop, which does not flatten its list unasked.
advice: Write loop, with the flatten filter if the list is nested.
severity: note
paths: ['**/*.{yml,yaml}']
rule:
  each: line
  forbid: 'line.text matches `^\s+with_items:`'
examples:
  - {bad: '  with_items: "{{ names }}"', good: '  loop: "{{ names }}"', path: tasks.yml}
