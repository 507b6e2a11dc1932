version: 1
id: no-extra-blank-lines
summary: 'Remove superfluous blank lines: two in a row, or an empty line before a closing brace.'
why: Blank lines mark paragraphs only while they are used sparingly.
advice: Delete the empty line.
severity: note
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: blanklines
  options: {most: 1, after_open: false, before_close: true}
examples:
  - bad: |
      void open() {
          lock();

      }
    path: Store.java
    good: |
      void open() {
          lock();
      }
  - bad: |
      lock()


      load()
    path: store.js
  - good: |
      import os


      def open():
          return """a



      b"""
    path: store.py
