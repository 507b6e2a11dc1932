version: 1
id: use-ternary
summary: Use the ternary operator instead of an if and an else that each return or assign one short value.
why: One expression shows that only the value differs.
advice: 'Write condition ? a : b.'
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  pattern:
    - 'if ($test) { return $a; } else { return $b; }'
    - 'if ($test) { $x = $a; } else { $x = $b; }'
  where: len(test.text + a.text + b.text) <= 80 && not ((test.text + a.text + b.text) contains "?")
examples:
  - {bad: 'if (open) { size = 1; } else { size = 0; }', good: 'size = open ? 1 : 0;', path: Store.java}
