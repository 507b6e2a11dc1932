package checking

import (
	"context"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/fix"
	"github.com/lore/lore/internal/lang/gotypes"
)

// PlanFixes checks a local change and works out its fixes, the unsafe ones too if asked. It writes nothing.
func (p *Project) PlanFixes(ctx context.Context, request Request, services Services, unsafe bool) (*Outcome, *fix.Outcome, error) {
	outcome, err := p.Check(ctx, request, services)
	if err != nil {
		return nil, nil, err
	}
	options := fix.Options{Unsafe: unsafe, Recheck: func(ctx context.Context, c *change.Change) (*check.Result, error) {
		return outcome.Rulebook.Check(ctx, c, services)
	}}
	if services.Types != nil && outcome.Change != nil {
		if tree, ok := services.Types.Open(outcome.Change.Head).(*gotypes.Tree); ok {
			options.GoErrors = tree.Errors
		}
	}
	fixes, err := fix.Plan(ctx, outcome.Change, outcome.Result, options)
	return outcome, fixes, err
}
