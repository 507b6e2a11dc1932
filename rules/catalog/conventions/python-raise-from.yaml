version: 1
id: python-raise-from
summary: Inside an except block, raise a new exception with "from".
why: Otherwise the traceback reads as if the handler itself had failed.
advice: Write "raise … from error", or "from None".
severity: note
rule:
  language: python
  pattern: raise $new
  # A function that the block only defines runs later.
  where: not (body.text contains "def " + fn.name + "(") && new.text matches `^[\w.]+\(|^(\w+\.)*[A-Z]\w*$`
  inside: "except $*_:\n    $*body"
examples:
  - bad: |
      try:
          load()
      except OSError as error:
          raise StoreError('cannot load')
    path: store.py
    good: |
      try:
          load()
      except OSError as error:
          raise StoreError('cannot load') from error
  - bad: |
      try:
          load()
      except:
          raise StoreError('cannot load')
    path: store.py
  - good: |
      try:
          from fast import load
      except ImportError:
          def load():
              raise StoreError('cannot load')
    path: store.py
