version: 1
id: naming-case
summary: 'Name things in the language''s usual case: snake_case in Python, camelCase in Java and JavaScript.'
why: The case of a name tells a reader what kind of thing it is.
advice: Rename it.
severity: warning
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: namestyle
  options: {kinds: [func, method, type, local, param, field, const], style: usual}
examples:
  - bad: |
      def loadItems(store):
          pass
    path: store.py
    good: |
      def load_items(store):
          pass
  - bad: class Store { static final int maxSize = 3; }
    path: Store.java
  - bad: function load() { const item_count = 3 }
    path: store.js
  - good: function load() { const { item_count } = reply }
    path: store.js
  - good: |
      class StoreTest(Base):
          def setUp(self):
              pass
    path: store.py
