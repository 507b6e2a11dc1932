version: 1
id: python-super-init
summary: Call super().__init__() in the __init__ of every subclass, not the base class by name.
why: A base that is skipped or named breaks when the hierarchy changes.
advice: Call super().__init__().
severity: note
rule:
  language: python
  pattern: "def __init__($*_):\n    $*body"
  inside: "class $class($base, $*_):\n    $*_"
  lacks:
    - super().__init__($*_)
    - super($class, self).__init__($*_)
    - '@overload'
    - '@$_.overload'
  where: >-
    fn.receiver == class.text && body.text != "..."
    && (options.of_object || not (base.text matches `^(object|(abc\.)?ABC|(\w+\.)?(Generic|Protocol)\b.*|metaclass=.*)$`))
  options: {of_object: false}
examples:
  - bad: |
      class Cache(Store):
          def __init__(self):
              Store.__init__(self)
    path: store.py
    good: |
      class Cache(Store):
          def __init__(self):
              super().__init__()
  - good: |
      class Cache(Store):
          @overload
          def __init__(self, size: int): ...
          @typing.overload
          def __init__(self, size: str):
              pass
    path: store.py
  - good: |
      class Cache(Store):
          class Entry:
              def __init__(self):
                  self.hits = 0
    path: store.py
