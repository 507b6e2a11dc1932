version: 1
id: python-generator-argument
summary: Use a generator expression instead of building a throw-away list.
why: It stops at the first answer and holds one item at a time.
advice: Remove the brackets; for the first match, use next().
severity: note
rule:
  language: python
  pattern:
    - any($list)
    - all($list)
    - sum($list)
    - min($list)
    - max($list)
    - set($list)
    - dict($list)
    - $list[0]
  where: list.kind == "list_comprehension"
examples:
  - bad: full = any([item.full for item in items])
    path: store.py
    good: full = any(item.full for item in items)
  - bad: first = [item for item in items if item.full][0]
    path: store.py
