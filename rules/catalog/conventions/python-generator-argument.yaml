version: 1
id: python-generator-argument
summary: Use a generator expression instead of building a throw-away list.
why: It stops at the first answer and holds one item at a time.
advice: Remove the brackets; for the first match, use next().
severity: note
rule:
  language: python
  pattern:
    - $use($list)
    - $list[$use]
  # A generator that reads the list which it extends would see its own items.
  where: >-
    list.kind == "list_comprehension" && not (list.text matches `\b(await|async)\b`)
    && (use.text matches `^(0|any|all|sum|min|max|set|frozenset|dict|tuple|sorted|["'].*["']\.join)$`
    || use.text matches `^[\w.]+\.extend$` && capture(use.text, `(\w+)\.extend$`) not in captureAll(list.text, `\w+`))
examples:
  - bad: full = any([item.full for item in items])
    path: store.py
    good: full = any(item.full for item in items)
  - bad: first = [item for item in items if item.full][0]
    path: store.py
  - {bad: 'text = ", ".join([item.name for item in items])', good: 'text = ", ".join(item.name for item in items)', path: store.py}
  - {bad: 'names.extend([item.name for item in items])', good: 'names.extend([name.upper() for name in names])', path: store.py}
  - {bad: 'names = sorted([item.name for item in items])', good: 'count = len([item for item in items if item.full])', path: store.py}
  - {good: 'total = sum([await item.size() for item in items])', path: store.py}
