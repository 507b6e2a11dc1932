package graduate

import (
	"context"
	"io/fs"
	"slices"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// Narrow tightens a convention's rule until it is silent on every good example
// and dismissed finding, while it still fires on the bad examples and on half
// of the comments. It tries a condition, the options of a catalogue rule, and
// paths, and changes nothing else.
//
// It returns the convention as it is if the rule is silent already, and false
// if nothing narrows it. The only errors are the context's.
func Narrow(ctx context.Context, c rules.Convention, record Record, options Options) (rules.Convention, bool, error) {
	if c.Rule == nil {
		return c, false, nil
	}
	g := newGraduation(Claim{Convention: c, Record: record}, options)
	keepsComments := func(ctx context.Context, p *proof) *objection {
		g.rehearse(ctx, []*proof{p})
		g.tallyComments(p)
		if !p.explains(p.earlier(), p.card.Comments-p.card.LaterComments) {
			return p.object(gateComments, "would have made too few of the review comments")
		}
		return nil
	}
	for _, e := range append(g.narrowings(ctx), g.byFile()...) {
		if p, _ := g.through(ctx, e, g.firesOnExamples, g.silentOnDismissed, keepsComments); p != nil && ctx.Err() == nil {
			c.Rule, c.Exclude = p.Rule, p.Exclude
			return c, true, nil
		}
	}
	return c, false, ctx.Err()
}

// ownCandidates are for a structural convention, whose rule is as broad as its
// author meant: only that rule, or a narrower one, can take the model's place.
func (g *graduation) ownCandidates(ctx context.Context) []candidate {
	candidates := g.narrowings(ctx)
	for i := range candidates {
		if len(candidates[i].Rule.Fix) == 0 {
			candidates[i].confirm = unconfirmed
		}
	}
	return candidates
}

const unconfirmed = "its rule has no fix, and the model has not confirmed enough of its findings to show that it is not needed"

// narrowings returns the convention's own rule, and then the ways to narrow it, the most general first.
func (g *graduation) narrowings(ctx context.Context) []candidate {
	own := g.with(*g.convention.Rule, "its own rule")
	candidates := []candidate{own, g.fitted(ctx, own, own.ID)}
	general, particular := g.byCondition(own)
	candidates = slices.Concat(candidates, general, g.byPath(own), particular)
	for i := range candidates[1:] {
		candidates[i+1].source = "its own rule, narrowed"
	}
	return candidates
}

// byCondition adds to a pattern's where: first a trait that the counterexamples share, then their very names.
func (g *graduation) byCondition(e candidate) (general, particular []candidate) {
	if !e.onGo() {
		return nil, nil
	}
	shape := *e.Rule
	if compiled, err := compilePattern(shape); err != nil || compiled.Condition() != nil && compiled.Condition().NeedsTypes() {
		shape.Where = "" // Fragments have no types; the gates will apply it.
	}
	compiled, err := compilePattern(shape)
	if err != nil {
		return nil, nil
	}
	var seen matches
	find := func(s *rules.Sample) (found []pattern.Match) {
		if s != nil {
			for _, code := range codeOf(*s) {
				found = append(found, compiled.Find(pattern.Fragment{Code: code})...)
			}
		}
		return found
	}
	for _, example := range e.Examples {
		bad, good := find(example.Bad), find(example.Good)
		seen.bad, seen.good = append(seen.bad, bad[:min(len(bad), 1)]...), append(seen.good, good...)
	}
	for _, dismissed := range g.Dismissed {
		if data, err := fs.ReadFile(dismissed.Change.Head, dismissed.Path); err == nil {
			seen.good = append(seen.good, slices.DeleteFunc(compiled.Find(pattern.Fragment{Code: string(data)}), func(m pattern.Match) bool {
				return !dismissed.Holds(check.Finding{Path: dismissed.Path, Line: m.Line})
			})...)
		}
	}
	if len(seen.bad) == 0 || len(seen.good) == 0 {
		return nil, nil
	}
	narrowed := func(tests []test) []candidate {
		where, ok := separate(nil, tests, seen.good)
		if !ok {
			return nil
		}
		rule := restrict(*e.Rule, where.String())
		e := e
		e.Rule = &rule
		return []candidate{e}
	}
	return narrowed(seen.exceptions()), narrowed(append(seen.exceptions(), seen.namedExceptions()...))
}
