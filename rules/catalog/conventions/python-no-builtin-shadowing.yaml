version: 1
id: python-no-builtin-shadowing
summary: Do not name a variable after a Python builtin such as list, dict, id or type.
why: The name shadows the builtin, which is then out of reach.
advice: Choose another name.
severity: note
rule:
  language: python
  pattern: [$name = $_, "for $name in $_:\n    $*_"]
  inside: "def $_($*_):\n    $*body"
  # An attribute of a class hides nothing from its methods, so a function that declares a class is left alone.
  where: >-
    not (body.text matches `(?m)^\s*class \w`) && name.text in ["all", "any", "bytes", "dict", "dir", "filter", "format", "hash", "id", "input", "int", "iter", "len", "list",
    "map", "max", "min", "next", "object", "range", "set", "str", "sum", "tuple", "type", "vars", "zip"]
examples:
  - {bad: "def load():\n    list = read()\n", good: "def load():\n    rows = read(type=1)\n", path: store.py}
  - {good: "class Row:\n    id = 0\n", path: store.py}
  - {good: "def model():\n    class Row:\n        id = 0\n    return Row\n", path: store.py}
  - {good: "def model():\n    with scope():\n        class Row(Base):\n            id = 0\n", path: store.py}
