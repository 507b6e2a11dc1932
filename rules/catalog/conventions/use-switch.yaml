version: 1
id: use-switch
summary: Use a switch instead of a chain of ifs that compare one value.
why: The cases then stand in a column, and a missing one is easier to see.
advice: Write a switch on that value.
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  pattern:
    - 'if ($x == $a) $_ else if ($x == $b) $_ else if ($x == $c) $_ else $*_'
    - 'if ($x.equals($a)) $_ else if ($x.equals($b)) $_ else if ($x.equals($c)) $_ else $*_'
    - 'if ($a.equals($x)) $_ else if ($b.equals($x)) $_ else if ($c.equals($x)) $_ else $*_'
  # Only Java can switch on a string that == or equals() compares.
  where: >-
    all([a.text, b.text, c.text], # matches `^(-?\d+|'.'|(\w+(\.|::))*[A-Z][A-Z\d_]+)$` && not (# endsWith ".TYPE") || # matches `^"[^"]*"$` && file.path endsWith ".java")
    && not (x.text in captureAll(file.content, `\b(?:long|double|float|Object|Class<[^>]*>) (\w+)`))
    && (a.kind == "string_literal" || x.text in captureAll(file.content, `\bString (\w+)`)
    || not (file.content contains ".equals(" + a.text + ")" || file.content contains a.text + ".equals("))
examples:
  - bad: 'if (n == 1) { a(); } else if (n == 2) { b(); } else if (n == 3) { c(); }'
    good: 'switch (n) { case 1: a(); break; case 2: b(); break; case 3: c(); }'
    path: Store.java
  - {good: 'long n = size(); if (n == 1) { a(); } else if (n == 2) { b(); } else if (n == 3) { c(); }', path: Store.java}
  - {bad: 'if ("a".equals(s)) { a(); } else if ("b".equals(s)) { b(); } else if ("c".equals(s)) { c(); }', path: Store.java}
  - {good: 'if (id.equals(ONE)) { a(); } else if (id.equals(TWO)) { b(); } else if (id.equals(SIX)) { c(); }', path: Store.java}
