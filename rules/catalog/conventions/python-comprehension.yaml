version: 1
id: python-comprehension
summary: Build a list with a comprehension instead of an append loop or map() with a lambda.
why: It says in one expression what the list holds.
advice: Write [f(item) for item in items].
severity: note
rule:
  language: python
  pattern:
    - "$list = []\nfor $_ in $_:\n    $list.append($_)"
    - 'map(lambda $_: $_, $_)'
    - 'filter(lambda $_: $_, $_)'
examples:
  - bad: |
      names = []
      for item in items:
          names.append(item.name)
    path: store.py
    good: names = [item.name for item in items]
