version: 1
id: blank-line-between-definitions
summary: Separate functions, methods and classes with a blank line, and with two at the top level of Python.
why: The gap is how a reader sees where one ends.
advice: Add the missing empty line.
severity: note
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: definitionspacing
examples:
  - bad: |
      import os

      def open():
          lock()
    path: store.py
    good: |
      import os


      def open():
          lock()
  - bad: |
      class Store {
          int size;
          /** Opens it. */
          void open() {
          }
      }
    path: Store.java
