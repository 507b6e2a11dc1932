version: 1
id: public-not-internal
summary: Public packages do not import internal ones.
why: What they export is promised for good, and must not rest on what is free to change.
advice: Declare the behaviour as an interface in the public package, and pass it in.
paths: ["{analyzers,check,graduate,rules}/**/*.go"]
exclude: ["**/*_test.go", "**/testdata/**"]
rule:
  each: line
  forbid: 'line.text matches `"github.com/lore/lore/internal/`'
examples:
  - bad: import "github.com/lore/lore/internal/git"
    good: import "github.com/lore/lore/check/change"
