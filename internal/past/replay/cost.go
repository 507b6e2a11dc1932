package replay

import (
	"context"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// PricedChanges is how many of the latest changes the model's cost is averaged over.
const PricedChanges = 20

// Cost returns the mean cost of judging a convention alone on the latest
// changes, or on its good examples if there are none. options.Judge must be one
// that estimates. The cost is unknown with nothing to try, or a model without a price.
func Cost(ctx context.Context, c rules.Convention, latest []*change.Change, options check.Options) (usd float64, known bool) {
	c.Status = rules.Active
	set, err := check.Compile([]rules.Convention{c})
	if err != nil || options.Judge == nil {
		return 0, false
	}
	changes := latest[:min(len(latest), PricedChanges)]
	if len(changes) == 0 {
		changes = goodExamples(c)
	}
	tokens := 0
	for _, ch := range changes {
		result, err := set.Run(ctx, ch, options)
		if err != nil {
			return 0, false
		}
		usd += result.Model.CostUSD
		tokens += result.Model.InputTokens
	}
	return usd / float64(max(len(changes), 1)), len(changes) > 0 && (usd > 0 || tokens == 0)
}

func goodExamples(c rules.Convention) []*change.Change {
	var changes []*change.Change
	for _, e := range c.Examples {
		if e.Good == nil {
			continue
		}
		if sample, err := check.SampleChange(c, *e.Good, e.Path); err == nil {
			changes = append(changes, sample)
		}
	}
	return changes
}
