version: 1
id: python-no-redundant-parentheses
summary: Drop the parentheses around a whole condition, value or argument; they are redundant.
why: Python needs none there.
advice: Remove them.
severity: note
rule:
  language: python
  analyzer: parentheses
examples:
  - bad: 'if (size > 0):'
    path: store.py
    good: 'if size > 0:'
  - good: 'if (a or b) and (c or d):'
    path: store.py
