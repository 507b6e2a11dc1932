version: 1
id: python-is-none
summary: Compare with None using is or is not, never == or !=.
why: A class can define == to say anything; identity cannot be overridden.
advice: Write "x is None". In a query builder that overloads ==, silence the line.
severity: warning
rule:
  language: python
  pattern:
    - $x == None
    - $x != None
  fix:
    - $x is None
    - $x is not None
  unsafe_fix: true
examples:
  - bad: found = item != None
    path: store.py
    good: found = item is not None
