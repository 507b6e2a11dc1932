version: 1
id: no-superseded-modules
summary: Do not import modules that the standard library has taken in.
why: They are archived or frozen, and each is one more dependency to keep.
advice: Import the package of the standard library, whose API may differ a little.
rule:
  analyzer: forbiddenimport
  options:
    replace:
      github.com/pkg/errors: errors
      golang.org/x/exp/maps: maps
      golang.org/x/exp/slices: slices
      golang.org/x/exp/slog: log/slog
      golang.org/x/net/context: context
      golang.org/x/xerrors: errors
examples:
  - bad: "package store\n\nimport \"github.com/pkg/errors\"\n\nvar errFull = errors.New(\"full\")\n"
    good: "package store\n\nimport \"errors\"\n\nvar errFull = errors.New(\"full\")\n"
