version: 1
id: doc-starts-with-name
summary: Start a doc comment with the name of what it documents.
why: The sentence then stands alone in search results, and a comment that outlived a rename shows.
advice: Reword it as a sentence whose subject is the name.
severity: warning
exclude: ['**/*_test.go', '**/testdata/**']
rule:
  analyzer: docname
  options:
    kinds: [func, method, type]
    unexported: false
examples:
  - bad: |
      // Prepares the store for use.
      func Open() {}
    good: |
      // Open prepares the store for use.
      func Open() {}
  - bad: |
      // parseUrl reads an address.
      func ParseURL() {}
  - good: |
      // A Store keeps uploads.
      type Store struct{}
