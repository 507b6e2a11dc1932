version: 1
id: js-no-nested-ternary
summary: Do not nest ternary expressions.
why: A reader has to match each ? with its colon.
advice: Use if statements, or a lookup.
severity: note
rule:
  language: [javascript, typescript]
  pattern: '$_ ? $a : $b'
  where: a.kind == "ternary_expression" || b.kind == "ternary_expression"
examples:
  - bad: 'const sign = n > 0 ? 1 : n < 0 ? -1 : 0'
    path: store.js
    good: const sign = Math.sign(n)
