version: 1
id: python-comprehension
summary: Build a list with a comprehension instead of an append loop or map() with a lambda.
why: It says in one expression what the list holds.
advice: Write [f(item) for item in items].
severity: note
rule:
  language: python
  pattern:
    - "$list = []\nfor $_ in $_:\n    $list.append($item)"
    - 'map(lambda $_: $item, $list)'
    - 'filter(lambda $_: $item, $list)'
  # A comprehension cannot read the list that it builds.
  where: >-
    let token = `(\.?\w+|\S)\s*`;
    not (" " + substitute(item.text, token, "${1} ") contains " " + substitute(list.text, token, "${1} "))
examples:
  - bad: |
      names = []
      for item in items:
          names.append(item.name)
    path: store.py
    good: names = [item.name for item in items]
  - good: |
      out = []
      for x in xs:
          out.append(x + len(out))
    path: store.py
  - bad: |
      names = []
      for item in items:
          names.append(item.names)
    path: store.py
  - bad: 'sizes = map(lambda item: item.size, items)'
    path: store.py
