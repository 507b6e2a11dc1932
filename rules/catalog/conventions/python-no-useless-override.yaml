version: 1
id: python-no-useless-override
summary: Remove a useless __init__ or other method that only calls super with the same arguments.
why: The method of the parent class is inherited anyway.
advice: Delete the override.
severity: note
rule:
  language: python
  pattern:
    - "def $name(self, $*params):\n    super($*class).$name($*args)"
    - "def $name(self, $*params):\n    return super($*class).$name($*args)"
  lacks: ['@$_', '@$_($*_)']
  # A class that defines __eq__ loses __hash__.
  where: >-
    params.text == args.text && not (params.text contains "=") && name.text != "__hash__"
    && (class.text == "" || class.text == fn.receiver + ", self")
examples:
  - bad: "class Cache(Store):\n    def __init__(self, size):\n        super().__init__(size)\n"
    good: "class Cache(Store):\n    def __init__(self, size=8):\n        super().__init__(size)\n"
    path: store.py
  - bad: "class Cache(Store):\n    def load(self):\n        return super(Cache, self).load()\n"
    good: "class Cache(Store):\n    @cached\n    def load(self):\n        return super().load()\n"
    path: store.py
