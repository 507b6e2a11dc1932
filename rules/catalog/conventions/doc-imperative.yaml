version: 1
id: doc-imperative
summary: 'Start the summary of a Javadoc, docstring or other doc comment with an imperative verb: "Return", not "Returns".'
why: One mood makes the documentation read as one text.
advice: Change the verb.
severity: note
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: docmood
  options: {style: imperative}
examples:
  - bad: |
      def size():
          """Returns the size."""
    path: store.py
    good: |
      def size():
          """Return the size."""
