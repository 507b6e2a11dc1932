version: 1
id: public-not-internal
summary: Public packages import only the internal packages that do no I/O.
why: The engine is a library. Its callers supply git, forges and models, and no internal type may appear in what it exports.
advice: Declare the behaviour as an interface in the public package, and pass it in.
paths: ["{analyzers,check,graduate,rules}/**/*.go"]
exclude: ["**/*_test.go", "**/testdata/**"]
rule:
  each: line
  forbid: 'line.text matches `"github.com/lore/lore/internal/(checking|learning|serving|past/(mine|history|backtest)|platform/(git|forge|llm|cienv|disk|setup))\b`'
examples:
  - bad: import "github.com/lore/lore/internal/platform/git"
    good: import "github.com/lore/lore/internal/lang"
