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
    - 'if ($test) return $a; else return $b;'
    - 'if ($test) $x = $a; else $x = $b;'
  where: len(substitute(test.text + a.text + b.text, `\s+`, " ")) <= options.width && not ((test.text + a.text + b.text) matches `[?{]`)
  options: {width: 80}
examples:
  - {bad: 'if (open) { size = 1; } else { size = 0; }', good: 'size = open ? 1 : 0;', path: Store.java}
  - {bad: 'if (open) size = 1; else size = 0;', good: 'if (open) size = 1; else count = 0;', path: store.js}
