version: 1
id: js-dot-notation
summary: Read a property with a dot, not with a string in brackets.
why: It is shorter, and tools can follow it.
advice: Write item.name.
severity: note
paths: ['**/*.{%javascript%}']
rule:
  each: line
  when: line.code matches `[\w)\]]\[["']`
  forbid: line.text matches `[\w)\]]\[["'][A-Za-z][A-Za-z0-9]*["']\]`
examples:
  - {bad: "show(item['name'])", good: show(item.name), path: store.js}
  - {good: "show(item['content-type'])", path: store.js}
