version: 1
id: python-enumerate
summary: Loop over the items, with enumerate() if the index is needed, instead of range(len(...)).
why: It names the item, and works for any iterable.
advice: Write "for i, item in enumerate(items)".
severity: note
rule:
  language: python
  pattern:
    - "for $i in range(len($items)):\n    $*_"
    - "for $i in range(0, len($items)):\n    $*_"
  has: $items[$i]
examples:
  - bad: |
      for i in range(len(items)):
          send(i, items[i])
    path: store.py
    good: |
      for i, item in enumerate(items):
          send(i, item)
  - good: |
      for i in range(len(items)):
          send(i)
    path: store.py
