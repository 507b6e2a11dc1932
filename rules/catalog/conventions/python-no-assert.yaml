version: 1
id: python-no-assert
summary: Do not use assert for run-time checks; raise an exception.
why: python -O removes asserts, and the check with them.
advice: Test the condition and raise ValueError or the like.
severity: warning
exclude: [%tests%, %programs%]
rule:
  language: python
  pattern:
    - assert $test
    - assert $test, $_
  where: not (test.text matches `^isinstance\(| is not None$`)
examples:
  - bad: assert size > 0, 'empty'
    path: store.py
    good: |
      if size <= 0:
          raise ValueError('empty')
  - good: assert store is not None
    path: store.py
