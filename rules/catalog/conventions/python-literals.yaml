version: 1
id: python-literals
summary: Write an empty dict or list as a literal, {} or [], instead of dict() or list().
why: The literal is shorter and needs no call.
advice: Use the literal.
severity: note
rule:
  language: python
  pattern:
    - dict()
    - list()
    - tuple()
  fix:
    - '{}'
    - '[]'
    - ()
examples:
  - bad: sizes = dict()
    path: store.py
    good: sizes = {}
