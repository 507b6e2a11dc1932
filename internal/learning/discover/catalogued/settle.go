package catalogued

import (
	"context"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// settle gives a topic its convention: the catalogue's if its rule fires where
// the reviewers did, and otherwise one for a model to judge. It may find none.
func (p *prober) settle(ctx context.Context, a *phrases.Kind, t review.Topic) (review.Topic, error) {
	t.Confidence = 0.7 + 0.3*review.Share(t.For, func(r *review.Comment) bool { return r.Words <= 2*phrases.ShortWords })
	if review.Changes(t.For) == 2 {
		t.Confidence *= 0.6
	}
	best := trial{caught: -1}
	for _, c := range a.Conventions() {
		one, err := p.try(ctx, c, p.candidates(c), t.For)
		if err != nil {
			return t, err
		}
		if one.caught > best.caught {
			best = one
		}
	}
	c := best.convention
	if best.caught > 0 {
		c.Summary = catalog.Summary(c)
	}
	asked, err := passes(ctx, best, true)
	switch {
	case err != nil:
		return t, err
	case asked && best.caught > 0:
		t.Confidence = min(t.Confidence+0.3*float64(best.caught)/float64(best.tried), 1.1)
		t.Tried, t.Caught = best.tried, best.caught
	case best.untyped:
		// The rule has candidates there, and old revisions are not type-checked: that would take their dependencies.
	case best.caught == 0 && best.tried == 0 && (a.Summary == "" || c.Rule == nil || c.Rule.Kind() == rules.ExprRule):
		// There was nothing to try it on, and the words are plain.
	case best.tried >= 2 && review.Changes(t.For) == 2:
		return t, nil // Two comments, and the rule says that they are about something else.
	case a.Summary != "":
		return p.judged(ctx, a, rules.Convention{ID: a.ID, Summary: a.Summary, Why: c.Why}, t)
	case c.ID == "" || c.Rule.Kind() != rules.ExprRule && review.Share(t.For, inGo) < 0.5:
		return t, nil
	default:
		// The reviewers mean more than the rule can see.
		return p.judged(ctx, a, rules.Convention{ID: c.ID, Summary: c.Summary, Why: c.Why, Advice: c.Advice}, t)
	}
	t.Convention, t.Exact = c, true
	return t, nil
}

func inGo(r *review.Comment) bool { return lang.Go.Has(r.Path) }

// judged gives a topic a convention for a model to judge. If the kind's finder
// covers a good part of the commented lines and not too much else, the model is shown only what it finds.
func (p *prober) judged(ctx context.Context, a *phrases.Kind, c rules.Convention, t review.Topic) (review.Topic, error) {
	c.Paths, c.Judge = review.Paths(t.For, p.comments), review.Judge(c.Summary, t.For)
	if a.Sees != nil {
		c.Paths, c.Judge.Sees = nil, a.Sees
	}
	t.Convention = c
	if a.Finder == nil || c.Judge.Sees != nil {
		return t, nil
	}
	c.Rule = a.Finder
	found, err := p.try(ctx, c, nil, t.For)
	if err != nil {
		return t, err
	}
	finds, err := passes(ctx, found, false)
	if finds {
		t.Convention, t.Tried, t.Caught = found.convention, found.tried, found.caught
	}
	return t, err
}

// passes reports whether the gates take a fitted rule for what the reviewers meant. Its replay comes later, with all the others.
func passes(ctx context.Context, t trial, exact bool) (bool, error) {
	claim := graduate.Claim{Convention: t.convention, Exact: exact, Measured: rules.Scorecard{Comments: t.tried, Caught: t.caught}}
	verdicts, err := graduate.Prove(ctx, []graduate.Claim{claim}, graduate.Options{})
	return err == nil && verdicts[0].Next != nil, err
}
