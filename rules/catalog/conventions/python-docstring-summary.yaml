version: 1
id: python-docstring-summary
summary: Open a docstring with a one-line summary, then a blank line before the rest.
why: Indexes and editors show only the first line (PEP 257).
advice: Shorten the summary to one line, and move the details below an empty line.
severity: note
paths: ['**/*.{%python%}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: >-
    line.code matches `^\s+r?"""` && line.number > 1
    && split(file.content, "\n")[line.number - 2] matches `^\s*(async def |def |class |\)).*:\s*$`
  forbid: >-
    let doc = capture(join(split(file.content, "\n")[line.number - 1:line.number + 80], "\n"), `(?s)"""(.*?)"""`);
    trim(doc) matches `^.+\n *\S` || options.first_line && doc matches `^\s*\n\s*\S`
  options: {first_line: false}
examples:
  - bad: |
      def close():
          """Close the store. Writes that are still
          pending are flushed first.
          """
    path: store.py
    good: |
      def close():
          """Close the store.

          Writes that are still pending are flushed first.
          """
  - {good: "def close():\n    \"\"\"\n    Close the store.\n    \"\"\"\n", path: store.py}
  - {good: "def close():\n    run(\n        \"\"\"one\n        two\"\"\")\n", path: store.py}
