version: 1
id: python-no-backslash
summary: Wrap a long line inside parentheses instead of continuing it with a backslash.
why: A space after the backslash breaks it, and no comment can follow.
advice: Put the expression in parentheses.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  when: line.text endsWith "\\"
  forbid: line.code endsWith "\\" && not (line.code matches `^\s*with |, *\\$`)
examples:
  - bad: |
      total = first + \
          second
    path: store.py
    good: |
      total = (first +
               second)
  - good: |
      text = """\
      one"""
    path: store.py
