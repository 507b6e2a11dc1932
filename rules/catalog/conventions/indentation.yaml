version: 1
id: indentation
summary: Indent each block by one level, with the same number of spaces as the rest.
why: Readers take the structure of code from its indentation.
advice: Align the line with the others in its block.
severity: warning
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: indentation
  options: {width: 0}
examples:
  - bad: |
      class Store {
          void open() {
              lock();
                load();
          }
      }
    path: Store.java
    good: |
      class Store {
          void open() {
              lock();
              load();
          }
      }
  - bad: |
      def open():
          lock()
          if full:
            flush()
          if empty:
              load()
    path: store.py
  - good: |
      fetch(url)
        .then((reply) => {
          show(reply)
        })
    path: store.js
  - good: |
      function open() {
        if (full) {
          flush()
        }
        return shared
          ? connect({
              size: 1,
            })
          : null
      }
    path: store.js
