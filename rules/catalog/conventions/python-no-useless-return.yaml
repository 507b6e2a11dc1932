version: 1
id: python-no-useless-return
summary: Omit a bare "return" or "return None" at the end of a function.
why: A function returns None by itself.
advice: Delete the statement.
severity: note
rule:
  language: python
  analyzer: uselessreturn
  options: {mixed: false}
examples:
  - bad: |
      def close(store):
          store.flush()
          return
    path: store.py
    good: |
      def close(store):
          store.flush()
