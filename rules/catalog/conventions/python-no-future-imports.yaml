version: 1
id: python-no-future-imports
summary: Do not add "from __future__" imports of absolute_import, print_function or division.
why: They do nothing in Python 3.
advice: Delete the line.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  forbid: line.text matches `^from __future__ import .*\b(absolute_import|print_function|division|unicode_literals|with_statement)\b`
examples:
  - bad: from __future__ import absolute_import
    path: store.py
    good: from __future__ import annotations
