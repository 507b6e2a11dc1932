version: 1
id: python-no-mutable-default
summary: Do not use a mutable list or dict as a default argument.
why: The default is made once, so every call shares what an earlier one put in it.
advice: Default to None, and make the list in the body.
severity: warning
rule:
  language: python
  pattern:
    - "def $_($*_, $_=$value, $*_) -> $*_:\n    $*_"
    - "def $_($*_, $_: $_ = $value, $*_) -> $*_:\n    $*_"
  where: value.kind in ["list", "dictionary", "set"]
examples:
  - {bad: 'def load(keys: list = []) -> int: pass', path: store.py}
  - bad: |
      def load(keys=[]):
          pass
    path: store.py
    good: |
      def load(keys=None):
          pass
  - good: |
      keys = []
      load(keys=[])
    path: store.py
