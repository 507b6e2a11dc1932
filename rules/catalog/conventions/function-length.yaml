version: 1
id: function-length
summary: Split a long method or function into smaller ones.
why: A function that does not fit on a screen does several things, and each needs its own name and test.
advice: Extract a step into a function.
severity: note
exclude: [%tests%]
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: functionsize
  options: {max_lines: 40}
examples:
  - bad: "def run():\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n    a()\n"
    good: "def run():\n    a()\n"
    path: store.py
