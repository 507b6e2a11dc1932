version: 1
id: ts-expect-error
summary: Use @ts-expect-error with a reason instead of @ts-ignore.
why: It fails once the error is gone, so it cannot outlive its cause.
advice: Write "// @ts-expect-error" and say why.
severity: warning
paths: ['**/*.{%typescript%}']
rule:
  each: line
  when: line.text contains "@ts-"
  forbid: line.comment startsWith "@ts-ignore" || line.comment == "@ts-expect-error"
examples:
  - bad: '// @ts-ignore'
    path: store.ts
    good: '// @ts-expect-error The published types lack this option.'
