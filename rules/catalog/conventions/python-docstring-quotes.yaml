version: 1
id: python-docstring-quotes
summary: Write docstrings with three double quotes.
why: Tools and readers look for that form.
advice: Use """ at both ends.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  when: line.code matches `^\s*[ru]?(\x27{3}|\x27 +\x27\s*$|" +"\s*$)` && line.number > 1
  forbid: split(file.content, "\n")[line.number - 2] matches `^\s*(async def|def|class) .*:\s*$`
examples:
  - bad: |
      def close():
          '''Closes it.'''
    path: store.py
    good: |
      def close():
          """Closes it."""
  - {bad: "def close():\n    'Closes it.'\n", good: "def close():\n    ' '.join(names)\n", path: store.py}
  - {bad: "def close():\n    \"Closes it.\"\n", path: store.py}
