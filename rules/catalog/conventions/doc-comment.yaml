version: 1
id: doc-comment
summary: Give each exported function, method and type a doc comment.
why: It is what a caller reads in place of the code.
advice: Say what it does or represents, in a sentence that starts with its name.
severity: warning
exclude: ['**/*_test.go', '**/testdata/**']
rule:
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
