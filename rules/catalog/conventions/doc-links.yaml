version: 1
id: doc-links
summary: Write the names in a doc comment as [links].
why: Documentation pages and editors turn them into links, and renaming tools keep them right.
advice: Put square brackets around the name.
severity: note
exclude: ['**/*_test.go', '**/testdata/**']
rule:
  analyzer: doclinks
  options: {unexported: false}
examples:
  - bad: |
      // Open is OpenFile with the default mode.
      func Open() {}

      func OpenFile() {}
    good: |
      // Open is [OpenFile] with the default mode.
      func Open() {}

      func OpenFile() {}
