version: 1
id: js-throw-errors
summary: Throw an Error, not a string.
why: A string has no stack trace, and no message for a handler to read.
advice: Write throw new Error(…).
severity: warning
rule:
  language: [javascript, typescript]
  pattern: throw $value
  where: value.kind in ["string", "template_string"]
  fix: throw new Error($value)
  unsafe_fix: true
examples:
  - bad: throw 'empty'
    path: store.js
    good: throw new Error('empty')
