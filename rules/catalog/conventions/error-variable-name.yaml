version: 1
id: error-variable-name
summary: Start the name of a sentinel error with Err or err.
why: Callers find a package's errors together in its documentation, and know one when they see it.
advice: Rename it, as in ErrNotFound.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: naming
  options:
    kinds: [var]
    value: ^(errors\.New|fmt\.Errorf)\(\)$
    require: ^_?[Ee]rr
    problem: holds an error but does not start with Err or err
examples:
  - bad: "package store\n\nimport \"errors\"\n\nvar NotFound = errors.New(\"not found\")\n"
    good: "package store\n\nimport \"errors\"\n\nvar ErrNotFound = errors.New(\"not found\")\n"
