version: 1
id: python-use-get
summary: Use dict.get() or setdefault() instead of testing for a key and then indexing.
why: One lookup says it in one line.
advice: Write sizes.get(key, default).
severity: note
rule:
  language: python
  pattern:
    - $dict[$key] if $key in $dict else $_
    - "if $key in $dict:\n    $x = $dict[$key]\nelse:\n    $x = $_"
    - "if $key not in $dict:\n    $dict[$key] = []"
    - "if $key not in $dict:\n    $dict[$key] = {}"
examples:
  - bad: size = sizes[name] if name in sizes else 0
    path: store.py
    good: size = sizes.get(name, 0)
