version: 1
id: js-no-focused-tests
summary: Do not commit a test that is focused with .only.
why: Every other test in the file is then skipped, and CI stays green.
advice: Remove .only.
paths: ['**/*.{%script%}']
rule:
  each: line
  when: line.text contains ".only"
  forbid: line.code matches `^\s*(describe|it|test|context|suite)(\.\w+)?\.only[(.]`
examples:
  - bad: it.only('opens', open)
    path: store.test.js
    good: it('opens', open)
