version: 1
id: template-brace-spaces
summary: Put a space inside the double braces of a Jinja or Vue template, as in {{ name }}.
why: The expression stands out from its braces.
advice: Add the spaces.
severity: note
paths: ['**/*.{yml,yaml,j2,jinja,jinja2,html,vue}']
rule:
  each: line
  when: line.text contains "{{" && not (line.comment contains "{{")
  # Braces are plain text under v-pre and in a raw block.
  forbid: >-
    line.text matches `(^|[^{=])\{\{[A-Za-z_(]|\{\{ [^{}]*[\w)\]]\}\}`
    && not any(captureAll(file.content, `(?s)<[^<>]*\sv-pre\b.*?</|\{%-? *raw\b.*?endraw`), # contains trim(line.text) || line.text contains #)
examples:
  - {bad: 'path: "{{root}}/a"', good: 'path: "{{ root }}/a"', path: tasks.yml}
  - good: '<pre v-pre>{{raw}}</pre>'
    path: Help.vue
  - good: |
      <pre v-pre>
        {{raw}}
      </pre>
    path: Help.vue
  - good: '<!-- {{name}} -->'
    path: Help.vue
  - good: |
      {% raw %}
      {{name}}
      {% endraw %}
    path: help.j2
