version: 1
id: use-switch
summary: Use a switch instead of a chain of ifs that compare one value.
why: The cases then stand in a column, and a missing one is easier to see.
advice: Write a switch on that value.
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  pattern: 'if ($x == $a) $_ else if ($x == $b) $_ else if ($x == $c) $_ else $*_'
  where: >-
    all([a.text, b.text, c.text], # matches `^(-?\d+|'.'|(\w+(\.|::))*[A-Z][A-Z\d_]+)$` && not (# endsWith ".TYPE"))
    && not (x.text in captureAll(file.content, `\b(?:long|double|float|Object|Class<[^>]*>) (\w+)`))
examples:
  - bad: 'if (n == 1) { a(); } else if (n == 2) { b(); } else if (n == 3) { c(); }'
    good: 'switch (n) { case 1: a(); break; case 2: b(); break; case 3: c(); }'
    path: Store.java
  - {good: 'long n = size(); if (n == 1) { a(); } else if (n == 2) { b(); } else if (n == 3) { c(); }', path: Store.java}
