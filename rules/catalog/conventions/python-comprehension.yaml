version: 1
id: python-comprehension
summary: Build a list, set or dict with a comprehension instead of an append loop, or map() or filter() with a lambda.
why: It says in one expression what the collection holds.
advice: Write [f(item) for item in items].
severity: note
rule:
  language: python
  pattern:
    - "$list = []\nfor $other in $_:\n    $list.append($item)"
    - "$list = []\nfor $_ in $_:\n    if $other:\n        $list.append($item)"
    - "$list = []\nfor $other in $_:\n    $value = $item\n    $list.append($value)"
    - "$list = set()\nfor $other in $_:\n    $list.add($item)"
    - "$list = {}\nfor $_ in $_:\n    $list[$other] = $item"
    - 'map(lambda $other: $item, $list)'
    - 'filter(lambda $other: $item, $list)'
  # A comprehension cannot read the list that it builds.
  where: >-
    let token = `(\.?\w+|\S)\s*`;
    not (" " + substitute(item.text + " " + other.text, token, "${1} ") contains " " + substitute(list.text, token, "${1} "))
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
  - bad: "full = []\nfor item in items:\n    if item.full:\n        full.append(item)\n"
    good: "seen = []\nfor item in items:\n    if item not in seen:\n        seen.append(item)\n"
    path: store.py
  - bad: "sizes = {}\nfor item in items:\n    sizes[item.name] = item.size\n"
    good: "counts = {}\nfor name in names:\n    counts[name] = counts.get(name, 0) + 1\n"
    path: store.py
  - {bad: "names = set()\nfor item in items:\n    names.add(item.name)\n", path: store.py}
  - {bad: "names = []\nfor item in items:\n    name = item.name.strip()\n    names.append(name)\n", path: store.py}
  - {bad: 'full = filter(lambda item: item.full, items)', path: store.py}
