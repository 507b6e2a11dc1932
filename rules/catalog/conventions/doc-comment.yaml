version: 1
id: doc-comment
summary: Give each exported function, method and type a doc comment.
why: It is what a caller reads in place of the code.
advice: Say what it does or represents, in a doc comment, a docstring or Javadoc. In Go, start with its name.
severity: warning
exclude: [%tests%]
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: doccomment
  options:
    kinds: [func, method, type]
    unexported: false
examples:
  - bad: func Open() {}
    good: |
      // Open prepares the store for use.
      func Open() {}
  - bad: type Store struct{}
  - good: func open() {}
  - {bad: "def open():\n    pass\n", good: "def open():\n    \"\"\"Prepare the store.\"\"\"\n", path: store.py}
  - {bad: "public class Store {}", good: "/** Keeps items. */\npublic class Store {\n    @Override\n    public void close() {}\n}\n", path: Store.java}
