package discover

import (
	"context"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// prove has the gates decide the tier of every topic that has a rule. A topic whose rule is refused is left to a judge.
func (d *discovery) prove(ctx context.Context, topics []review.Topic) error {
	var claims []graduate.Claim
	var ruled []*review.Topic
	for i, t := range topics {
		if t.Convention.Rule == nil {
			continue
		}
		claim := graduate.Claim{Convention: t.Convention, Source: "generalised from reviews", Exact: t.Exact}
		claim.Measured = rules.Scorecard{Comments: t.Tried, Caught: t.Caught}
		if t.Exact {
			claim.Source = "the catalogue's " + t.Convention.ID
		}
		claims, ruled = append(claims, claim), append(ruled, &topics[i])
	}
	project, err := evidence.Project(ctx, d.Repo, d.Until)
	if err != nil {
		d.note("No rule was tried on the project's own code, as the clone could not be read: %v", err)
	}
	verdicts, err := graduate.Prove(ctx, claims, project)
	if err != nil {
		return err
	}
	for i, t := range ruled {
		if verdicts[i].Next != nil {
			t.Convention = *verdicts[i].Next
			continue
		}
		c := &t.Convention
		c.Rule, c.Scorecard, c.Severity, c.Judge = nil, nil, "", review.Judge(c.Summary, t.For)
		t.Tried, t.Caught = 0, 0
	}
	return nil
}
