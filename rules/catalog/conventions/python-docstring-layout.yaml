version: 1
id: python-docstring-layout
summary: Keep a one-line docstring on the same line as its quotes, with no space inside them, and put the closing quotes of a longer one on their own line.
why: It is the layout of PEP 257, which readers and formatters expect.
advice: Move the quotes, or remove the space.
severity: note
paths: ['**/*.{%python%}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: >-
    line.code matches `^\s+r?"""` && line.number > 1
    && split(file.content, "\n")[line.number - 2] matches `^\s*(async def |def |class |\)).*:\s*$`
  # A space before a quoted word keeps the quotes apart. A summary that would pass 79 columns may stay where it is.
  forbid: >-
    let doc = capture(join(split(file.content, "\n")[line.number - 1:line.number + 80], "\n"), `(?s)"""(.*?)"""`);
    let text = trim(doc);
    text != "" && (doc matches `^ +[^\s"]`
    || text contains "\n" && doc matches `\S *$` && not (doc matches `\\$`)
    || doc contains "\n" && not (text contains "\n" || text endsWith `"`) && indexOf(line.text, `"`) + len(text) + 6 <= 79)
examples:
  - bad: |
      def close():
          """Close the store.
          """
    path: store.py
    good: |
      def close():
          """Close the store."""
  - {bad: "def close():\n    \"\"\" Close the store.\"\"\"\n", path: store.py}
  - bad: "def close():\n    \"\"\"Close the store.\n\n    It flushes first.\"\"\"\n"
    good: "def close():\n    \"\"\"Close the store.\n\n    It flushes first.\n    \"\"\"\n"
    path: store.py
