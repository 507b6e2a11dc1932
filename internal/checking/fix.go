package checking

import (
	"context"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/fix"
)

// PlanFixes checks a local change and works out its fixes. It writes nothing.
func (p *Project) PlanFixes(ctx context.Context, request Request, services Services) (*Outcome, *fix.Outcome, error) {
	outcome, err := p.Check(ctx, request, services)
	if err != nil {
		return nil, nil, err
	}
	fixes, err := fix.Plan(ctx, outcome.Change, outcome.Result, func(ctx context.Context, c *change.Change) (*check.Result, error) {
		return outcome.Rulebook.Check(ctx, c, services)
	})
	return outcome, fixes, err
}
