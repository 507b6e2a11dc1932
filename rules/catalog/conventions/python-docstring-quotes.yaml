version: 1
id: python-docstring-quotes
summary: Write docstrings with three double quotes.
why: Tools and readers look for that form.
advice: Use """ at both ends.
severity: note
paths: ['**/*.{%python%}']
rule:
  each: line
  when: trim(line.text) startsWith "'''" && line.number > 1
  forbid: split(file.content, "\n")[line.number - 2] matches `^\s*(async def|def|class) .*:\s*$`
examples:
  - bad: |
      def close():
          '''Closes it.'''
    path: store.py
    good: |
      def close():
          """Closes it."""
