version: 1
id: python-no-keys-call
summary: Iterate over or test a dict directly instead of calling .keys().
why: A dict already iterates over its keys.
advice: Remove .keys().
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.code matches `\bin [\w.\[\]"' ]+\.keys\(\) *(:|\]|\)|if\b|and\b|or\b|$)|\b(sorted|iter|list|set|len)\([\w.\[\]"' ]+\.keys\(\)\)`
examples:
  - bad: 'for name in sizes.keys():'
    path: store.py
    good: 'for name in sizes:'
  - good: 'for name in sizes.keys() - done:'
    path: store.py
  - bad: names = sorted(sizes.keys())
    path: store.py
