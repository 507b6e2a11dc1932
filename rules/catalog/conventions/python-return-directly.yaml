version: 1
id: python-return-directly
summary: Return an expression directly instead of storing it in a variable that is used once.
why: The variable makes a reader look for another use.
advice: Return the expression.
severity: note
rule:
  language: python
  pattern: "$x = $_\nreturn $x"
  where: x.kind == "identifier"
examples:
  - bad: |
      def size(items):
          result = len(items)
          return result
    path: store.py
    good: |
      def size(items):
          return len(items)
