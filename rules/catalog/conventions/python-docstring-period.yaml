version: 1
id: python-docstring-period
summary: Write the summary of a docstring as a sentence, with a period at the end.
why: Without the period it looks cut off (PEP 257).
advice: Add the period.
severity: note
paths: ['**/*.{%python%}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: >-
    line.code matches `^\s+r?"""` && line.number > 1
    && split(file.content, "\n")[line.number - 2] matches `^\s*(async def |def |class |\)).*:\s*$`
  # The first paragraph, if it is prose: no list, example, link or field.
  forbid: >-
    let doc = capture(join(split(file.content, "\n")[line.number - 1:line.number + 80], "\n"), `(?s)"""(.*?)"""`);
    trim(doc) matches `^[A-Za-z]+,? ([^\n:=>]|\n *[A-Za-z])*[A-Za-z0-9] *(\r?\n\s*\n|\r?\n *(:param|:return|@param|Args:)|$)`
examples:
  - bad: |
      def close():
          """Close the store"""
    path: store.py
    good: |
      def close():
          """Close the store."""
  - {bad: "def close():\n    \"\"\"\n    Close the store\n\n    It flushes first.\n    \"\"\"\n", path: store.py}
  - {good: "def close():\n    \"\"\"Close the store and\n    flush it.\n    \"\"\"\n", path: store.py}
  - {good: "def close():\n    \"\"\"See https://example.com/spec\"\"\"\n", path: store.py}
