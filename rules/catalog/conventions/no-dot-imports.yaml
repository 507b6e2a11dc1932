version: 1
id: no-dot-imports
summary: Do not import a package with a dot.
why: A reader cannot tell where a name comes from, and a new name in that package can break this one.
advice: Import it under its name, and qualify each use.
paths: ['**/*.go']
exclude: ['**/*_test.go']
rule:
  each: line
  forbid: line.text matches `^(import |\t)\. "[^" ]+"`
examples:
  - bad: "package store\n\nimport . \"strings\"\n"
    good: "package store\n\nimport \"strings\"\n"
