package discover

import (
	"context"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// maxCases is how many comments of a topic a rule is derived from and tried on.
const maxCases = 16

// graduate sends every topic to graduation. The gates decide the tier of those
// that have a rule from the catalogue, and a rule is searched for the others.
func (s *study) graduate(ctx context.Context, topics []review.Topic) error {
	if err := s.prove(ctx, topics); err != nil {
		return err
	}
	return s.search(ctx, topics)
}

// prove leaves a topic whose rule is refused to a judge.
func (s *study) prove(ctx context.Context, topics []review.Topic) error {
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
	verdicts, err := graduate.Prove(ctx, claims, s.fitter.Project)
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

func (s *study) search(ctx context.Context, topics []review.Topic) error {
	var claims []graduate.Claim
	var judged []*review.Topic
	project := s.fitter.Project
	for i, t := range topics {
		if t.Convention.Rule != nil {
			project.Others = append(project.Others, t.Convention)
			continue
		}
		plainest := s.plainestFirst(t.For)
		record := evidence.Record(ctx, s.Repo, plainest[:min(len(plainest), maxCases)])
		claims, judged = append(claims, graduate.Claim{Convention: t.Convention, Record: record}), append(judged, &topics[i])
	}
	verdicts, err := graduate.Search(ctx, claims, project)
	if err != nil {
		return err
	}
	for i, t := range judged {
		if next := verdicts[i].Next; next != nil {
			t.Convention, t.Tried, t.Caught = *next, next.Scorecard.Comments, next.Scorecard.Caught
		}
	}
	return nil
}
