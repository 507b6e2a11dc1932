package replay

import (
	"context"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

const maxExamples = 3

// TrueExamples returns the first few examples that hold. A rule that does not compile has none.
func TrueExamples(ctx context.Context, c rules.Convention) ([]rules.Example, error) {
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		return nil, ctx.Err()
	}
	trials, err := set.Test(ctx, check.Options{})
	var kept []rules.Example
	for i, example := range c.Examples {
		if len(kept) < maxExamples && !slices.ContainsFunc(trials, func(t check.Trial) bool { return t.Example == i && t.Outcome != check.Held }) {
			kept = append(kept, example)
		}
	}
	return kept, err
}
