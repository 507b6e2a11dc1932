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
  # Query builders overload ==, and "is" would break the query.
  not_inside: [$_.filter($*_), $_.where($*_), $_.having($*_), '$_.join($_, $_, $*_)', $_.outerjoin($*_), and_($*_), or_($*_), not_($*_), $_.and_($*_), $_.or_($*_)]
  where: not (x.text matches `\.c\.\w+$`)
examples:
  - bad: found = item != None
    path: store.py
    good: found = item is not None
  - good: 'q.filter(User.name == None)'
    path: store.py
  - good: 'unnamed = users.c.name == None'
    path: store.py
