package catalogued

import (
	"context"
	"slices"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A Fitter fits the catalogue's conventions to one project.
type Fitter struct {
	Repo     *git.Repo // may be nil, or lack the commented revisions
	Project  graduate.Options
	Comments []*review.Comment // all of the history's
	Hints    map[*review.Comment]group.Hints
	Trailers []string // those that the project's authors usually write
}

// Settle gives a topic the convention that was guessed: the catalogue's if its rule fires where
// the reviewers did, and otherwise one for a model to judge. It leaves the topic alone if neither fits.
func (f Fitter) Settle(ctx context.Context, guess Guess, t *review.Topic) error {
	// Newest first: where reviewers have changed their minds, the options follow.
	comments := slices.SortedStableFunc(slices.Values(t.For), func(a, b *review.Comment) int { return b.Date.Compare(a.Date) })
	best := trial{caught: -1}
	for _, id := range guess.Rules {
		c, listed := catalog.Get(id)
		if !listed || c.Paths != nil && !slices.ContainsFunc(comments, func(r *review.Comment) bool { return c.Covers(r.Path) }) {
			continue
		}
		one, err := f.tryStated(ctx, c, comments)
		if err != nil {
			return err
		}
		if 4*one.caught > 5*best.caught { // The earlier rules are likelier to be meant.
			best = one
		}
	}
	c := best.convention
	asked, err := passes(ctx, best, true)
	switch {
	case err != nil:
		return err
	case asked && best.caught > 0 && guess.borneOut(best):
		c.Summary = catalog.Summary(c)
		t.Tried, t.Caught = best.tried, best.caught
	case best.untyped:
		// The rule has candidates there, and old revisions are not type-checked: that would take their dependencies.
	case !guess.Said:
		return nil
	case c.ID != "" && best.tried == 0 && (c.Rule == nil || !c.Rule.OnFiles()):
		// There was nothing to try it on, and the words are plain.
	case guess.Kind.Summary != "":
		return f.judged(ctx, guess, rules.Convention{ID: guess.Kind.ID, Summary: guess.Kind.Summary}, t)
	case c.ID == "" || best.tried == 0:
		return nil // The catalogue words it for another language.
	default:
		// The reviewers mean more than the rule can see.
		return f.judged(ctx, guess, rules.Convention{ID: c.ID, Summary: c.Summary, Why: c.Why, Advice: c.Advice}, t)
	}
	t.Convention, t.Exact = c, true
	return nil
}

// borneOut reports whether a rule fires at enough of the commented places. If the comments name what it checks, fewer will do.
func (g Guess) borneOut(t trial) bool {
	if g.Said {
		return 4*t.caught >= t.tried
	}
	return 3*t.caught >= t.tried
}

// judged gives a topic a convention for a model to judge. If the kind's finder
// covers a good part of the commented lines and not too much else, the model is shown only what it finds.
func (f Fitter) judged(ctx context.Context, guess Guess, c rules.Convention, t *review.Topic) error {
	c.Paths, c.Judge = review.Paths(t.For, f.Comments), review.Judge(c.Summary, t.For)
	if guess.Kind.Sees != nil {
		c.Paths, c.Judge.Sees = nil, guess.Kind.Sees
	}
	t.Convention = c
	if guess.Kind.Finder == nil || c.Judge.Sees != nil {
		return nil
	}
	c.Rule = guess.Kind.Finder
	found, err := f.try(ctx, c, nil, t.For)
	if err != nil {
		return err
	}
	finds, err := passes(ctx, found, false)
	if finds {
		t.Convention, t.Tried, t.Caught = found.convention, found.tried, found.caught
	}
	return err
}

// passes reports whether the gates take a fitted rule for what the reviewers meant. Its replay comes later, with all the others.
func passes(ctx context.Context, t trial, exact bool) (bool, error) {
	claim := graduate.Claim{Convention: t.convention, Exact: exact, Measured: rules.Scorecard{Comments: t.tried, Caught: t.caught}}
	verdicts, err := graduate.Prove(ctx, []graduate.Claim{claim}, graduate.Options{})
	return err == nil && verdicts[0].Next != nil, err
}

// Relax gives a topic its catalogue rule with the usual options, and reports whether that still makes a good part of
// the comments. A limit is not relaxed: reviewers name it, and their words would not ask for another.
func (f Fitter) Relax(ctx context.Context, t *review.Topic) (bool, error) {
	c, listed := catalog.Get(t.Convention.ID)
	if !listed || c.Rule == nil || c.Rule.Options["width"] != nil {
		return false, nil
	}
	usual, err := f.try(ctx, c, nil, t.For)
	if err != nil || usual.caught < 2 || 4*usual.caught < usual.tried {
		return false, err
	}
	t.Convention, t.Tried, t.Caught, t.Verdict = usual.convention, usual.tried, usual.caught, ""
	t.Convention.Summary = catalog.Summary(t.Convention)
	return true, nil
}
