version: 1
id: python-no-catch-and-reraise
summary: Do not catch an exception only to raise it again.
why: The handler changes nothing, and suggests that it does.
advice: Delete the try.
severity: note
rule:
  language: python
  pattern: ["try:\n    $*_\nexcept $*_:\n    raise", "try:\n    $*_\nexcept $_ as $e:\n    raise $e"]
examples:
  - {bad: "try:\n    load()\nexcept OSError:\n    raise\n", good: "load()\n", path: store.py}
  - {good: "try:\n    load()\nexcept KeyError:\n    raise\nexcept Exception:\n    retry()\n", path: store.py}
