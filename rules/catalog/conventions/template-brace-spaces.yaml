version: 1
id: template-brace-spaces
summary: Put a space inside the double braces of a Jinja or Vue template, as in {{ name }}.
why: The expression stands out from its braces.
advice: Add the spaces.
severity: note
paths: ['**/*.{yml,yaml,j2,jinja,jinja2,html,vue}']
rule:
  each: line
  when: line.text contains "{{"
  forbid: line.text matches `(^|[^{=])\{\{[A-Za-z_(]|\{\{ [^{}]*[\w)\]]\}\}`
examples:
  - {bad: 'path: "{{root}}/a"', good: 'path: "{{ root }}/a"', path: tasks.yml}
