version: 1
id: js-no-var
summary: Declare variables with const or let, not var.
why: A var is visible in its whole function, even before its line.
advice: Write const, or let if it is reassigned.
severity: warning
paths: ['**/*.{%script%}']
exclude: ['**/*.d.ts', '**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text contains "var "
  forbid: line.code matches `^\s*(export |for \()?var [\w$\[{]` && not (file.content contains "declare global")
examples:
  - bad: var size = 3
    path: store.js
    good: const size = 3
  - good: const code = 'var size'
    path: store.js
