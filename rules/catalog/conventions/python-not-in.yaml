version: 1
id: python-not-in
summary: Write "x not in y" and "x is not y", not "not x in y".
why: It reads as it is meant.
advice: Move the not.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `\b(if|elif|while|and|or|assert|return) not [\w.\[\]"' ]*[\w\]"'] (in|is) ` && not (line.code matches `\bnot .*\b(and|or|for|if|else)\b.* (in|is) `)
examples:
  - {bad: 'if not key in items:', good: 'if key not in items:', path: store.py}
  - {good: 'if not ready and key in items:', path: store.py}
