version: 1
id: python-return-directly
summary: Return an expression directly instead of storing it in a variable that is used once.
why: The variable makes a reader look for another use.
advice: Return the expression.
severity: note
rule:
  language: python
  analyzer: returnvariable
examples:
  - bad: |
      def size(items):
          result = len(items)
          return result
    path: store.py
    good: |
      def size(items):
          return len(items)
  - good: |
      def load():
          global CACHE
          CACHE = compute()
          return CACHE
    path: store.py
  - good: |
      def load():
          nonlocal cache
          cache = compute()
          return cache
    path: store.py
  - good: |
      def load(c):
          try:
              r = c.go()
              return r
          finally:
              c.log(r)
    path: store.py
  - good: |
      def start():
          timer = Timer(lambda: timer.cancel())
          return timer
    path: store.py
  - bad: |
      def load(c):
          try:
              r = c.go()
              return r
          finally:
              c.close()
    path: store.py
