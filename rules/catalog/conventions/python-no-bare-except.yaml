version: 1
id: python-no-bare-except
summary: Catch the specific exception that is expected, not a bare except or Exception.
why: A broad handler also hides typing mistakes, and a bare one swallows Ctrl-C.
advice: Name the exceptions that the block can raise, or raise again.
severity: warning
rule:
  language: python
  pattern:
    - "except:\n    $*_"
    - "except Exception:\n    $*_"
    - "except Exception as $_:\n    $*_"
  lacks:
    - raise
    - raise $_
    - raise $_ from $_
examples:
  - bad: |
      try:
          load()
      except:
          reset()
    path: store.py
    good: |
      try:
          load()
      except OSError:
          reset()
  - good: |
      try:
          load()
      except Exception:
          reset()
          raise
    path: store.py
