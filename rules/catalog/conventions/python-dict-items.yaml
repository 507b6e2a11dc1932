version: 1
id: python-dict-items
summary: Loop with .items() when both key and value are needed, instead of looking each key up.
why: It names the value, and saves the lookup.
advice: Write "for key, value in sizes.items()".
severity: note
rule:
  language: python
  pattern:
    - "for $key in $dict:\n    $*_"
    - "for $key in $dict.keys():\n    $*_"
  has: $dict[$key]
  lacks:
    - $dict[$key] = $_
    - del $dict[$key]
examples:
  - bad: |
      for name in sizes:
          send(name, sizes[name])
    path: store.py
    good: |
      for name, size in sizes.items():
          send(name, size)
  - good: |
      for name in sizes:
          sizes[name] = 0
    path: store.py
