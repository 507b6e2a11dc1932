version: 1
id: python-type-hints
summary: Add type hints to each new function, with an annotation of its return type.
why: A type checker passes over a function that has no annotations.
advice: Annotate the parameters, and write the return type after ->.
severity: note
paths: ['**/*.{%python%}']
exclude: [%tests%]
rule:
  each: line
  when: line.code matches `^\s*(async )?def \w+\(`
  # One typed parameter is enough for __init__, and older code has its types in comments.
  forbid: >-
    let signature = capture(join(split(file.content, "\n")[line.number - 1:line.number + 40], "\n") + "\n", `(?s)^.*?\)\s*(?:->|:.*?\n[^\n]*)`);
    signature != "" && not (signature matches `->$|# type: |def __init__\([^)]*:`)
examples:
  - bad: "def size(name):\n    return len(name)\n"
    good: "def size(name: str) -> int:\n    return len(name)\n"
    path: store.py
  - {good: "def size(\n    name: str = default(),\n) -> int:\n    return len(name)\n", path: store.py}
  - {good: "def __init__(self, name: str):\n    self.name = name\n", path: store.py}
  - {good: "def size(name):\n    # type: (str) -> int\n    return len(name)\n", path: store.py}
