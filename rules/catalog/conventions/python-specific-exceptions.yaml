version: 1
id: python-specific-exceptions
summary: Raise a specific exception class, not Exception itself.
why: A caller cannot catch it without catching everything else.
advice: Raise a built-in subclass, or one of the project's own.
severity: warning
exclude: [%tests%]
rule:
  language: python
  pattern:
    - raise Exception($*_)
    - raise Exception
    - raise Exception($*_) from $_
    - raise BaseException($*_)
examples:
  - bad: raise Exception('empty')
    path: store.py
    good: raise ValueError('empty')
