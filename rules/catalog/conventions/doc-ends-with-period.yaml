version: 1
id: doc-ends-with-period
summary: End a doc comment with a period.
why: Doc comments are sentences, and without the period one looks cut off.
advice: Add the period.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: docperiod
  options:
    kinds: [package, func, method, type]
examples:
  - bad: |
      // Open prepares the store for use
      func Open() {}
    good: |
      // Open prepares the store for use.
      func Open() {}
  - good: |
      // Open follows https://example.com/spec
      func Open() {}
  - good: "// User is an account.\n// swagger:model User\ntype User struct{}\n"
