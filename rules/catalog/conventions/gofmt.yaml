version: 1
id: gofmt
summary: Format Go files with gofmt.
why: One format ends arguments about layout, and keeps diffs to what changed.
advice: Run gofmt -w on the file.
exclude: ['**/testdata/**']
rule: {analyzer: gofmt}
examples:
  - bad: "package store\n\nvar  limit=3\n"
    good: "package store\n\nvar limit = 3\n"
