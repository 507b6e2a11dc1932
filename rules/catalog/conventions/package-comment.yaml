version: 1
id: package-comment
summary: Give each package a package comment.
why: It is the first thing in the package's documentation, and says what belongs in it.
advice: Add "// Package name ..." above the package clause of one file.
severity: warning
exclude: ['**/testdata/**']
rule:
  analyzer: doccomment
  options: {kinds: [package]}
examples:
  - bad: "package store\n"
    good: "// Package store keeps uploads on disk.\npackage store\n"
