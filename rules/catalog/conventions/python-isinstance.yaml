version: 1
id: python-isinstance
summary: Check a type with isinstance(), not by comparing type().
why: The comparison fails for a subclass.
advice: Write isinstance(x, T), or "type(x) is T" where a subclass must fail.
severity: warning
rule:
  language: python
  pattern:
    - type($_) == $t
    - type($_) != $t
  where: not (t.text startsWith "type(")
examples:
  - bad: plain = type(value) == dict
    path: store.py
    good: plain = isinstance(value, dict)
