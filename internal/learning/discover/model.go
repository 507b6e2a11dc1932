package discover

import (
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/internal/learning/discover/assist"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// assistant returns the model's help, having shown what it may cost, or nil if there is no model or nothing to ask.
func (d *discovery) assistant(statements []guides.Statement) *assist.Assistant {
	if d.Model == nil || !d.Model.Configured() || len(d.comments)+len(statements) == 0 {
		return nil
	}
	a := assist.New(d.Model, d.comments, statements)
	estimate, model := a.Estimate(), d.Model.Model()
	fmt.Fprintf(d.Progress, "Asking %s: about %s, %d tokens and $%.2f, within a budget of $%.2f.\n",
		model.Name, english.Count(estimate.Calls, "call"), estimate.InputTokens+estimate.OutputTokens, estimate.CostUSD, model.BudgetUSD)
	return a
}

// guideScore ranks a written rule beside one that reviewers asked for on three occasions.
const guideScore = 1.5

// fromGuides has the model match the guides' rules to the proposals, and propose the rest.
func (d *discovery) fromGuides(ctx context.Context, assistant *assist.Assistant, proposals []Proposal, statements []guides.Statement) ([]Proposal, error) {
	if assistant == nil || len(statements) == 0 {
		return proposals, nil
	}
	known := slices.Clone(d.Existing)
	for _, p := range proposals {
		known = append(known, p.Convention)
	}
	found, err := assistant.ReadGuides(ctx, known)
	if err != nil {
		return nil, err
	}
	for _, rule := range found {
		i := slices.IndexFunc(proposals, func(p Proposal) bool { return p.ID == rule.Convention.ID })
		if i >= 0 {
			proposals[i].Documented = append(proposals[i].Documented, rule.Statement)
			continue
		}
		c := rule.Convention
		if !slices.ContainsFunc(d.Existing, func(other rules.Convention) bool { return other.ID == c.ID }) {
			c.Evidence = []rules.Evidence{{Quote: rule.Statement.Text}}
		}
		proposals = append(proposals, Proposal{
			Convention: c, Source: Guide, Documented: []guides.Statement{rule.Statement}, score: guideScore,
			Basis: fmt.Sprintf("written in %s; worded by a model", rule.Statement.File),
		})
	}
	return proposals, nil
}
