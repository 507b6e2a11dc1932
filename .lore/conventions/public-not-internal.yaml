version: 1
id: public-not-internal
summary: Public packages import only the internal packages that do no I/O.
why: The engine is a library. Its callers supply git, forges and models, and no internal type may appear in what it exports.
advice: Declare the behaviour as an interface in the public package, and pass it in.
paths: ["{analyzers,check,graduate,rules}/**/*.go"]
exclude: ["**/*_test.go", "**/testdata/**"]
rule:
  each: line
  when: 'line.text contains `"github.com/lore/lore/internal/`'
  require: 'line.text matches `/internal/(lang(/(generated|lexical|match|options|silencer|style|syntax))?|learning/derive|past/replay|serving/documents|platform/(codetext|english|lazy|markdown|unidiff))"`'
examples:
  - bad: import "github.com/lore/lore/internal/platform/git"
    good: import "github.com/lore/lore/internal/lang"
