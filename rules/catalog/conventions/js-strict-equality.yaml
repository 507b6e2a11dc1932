version: 1
id: js-strict-equality
summary: Compare with === and !==, not == and !=.
why: The loose forms convert their operands, so that 0 == '' is true.
advice: Add the third character. A comparison with null may stay, since it also covers undefined.
severity: warning
rule:
  language: [javascript, typescript]
  pattern:
    - $a == $b
    - $a != $b
  where: a.text != "null" && b.text != "null"
  fix:
    - $a === $b
    - $a !== $b
  unsafe_fix: true
examples:
  - bad: const empty = size == 0
    path: store.js
    good: const empty = size === 0
  - good: const missing = item == null
    path: store.js
