version: 1
id: js-includes
summary: Use includes() instead of comparing indexOf() with -1.
why: It says what is asked.
advice: Write items.includes(item).
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - $a.indexOf($b) !== -1
    - $a.indexOf($b) != -1
    - $a.indexOf($b) > -1
    - $a.indexOf($b) >= 0
    - $a.indexOf($b) === -1
    - $a.indexOf($b) == -1
    - $a.indexOf($b) < 0
examples:
  - bad: const known = names.indexOf(name) !== -1
    path: store.js
    good: const known = names.includes(name)
