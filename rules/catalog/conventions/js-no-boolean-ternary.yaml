version: 1
id: js-no-boolean-ternary
summary: 'Use the condition itself instead of "? true : false".'
why: The ternary changes nothing.
advice: Write the condition, with ! or Boolean() if need be.
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - '$_ ? true : false'
    - '$_ ? false : true'
    - if ($_) { return true } else { return false }
    - if ($_) return true; else return false
examples:
  - bad: 'const full = size > limit ? true : false'
    path: store.js
    good: const full = size > limit
