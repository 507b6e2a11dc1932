package graduate

import (
	"cmp"
	"context"
	"slices"

	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/rules"
)

// maxFinalists bounds the candidates of one convention that are run on the whole project.
const maxFinalists = 4

// Derive returns the best few rules that the claim's examples and comments give,
// each as a claim for [Prove]. They have passed the gates that need nothing of
// the project, and have a judge only if those gates ask for one.
func Derive(ctx context.Context, claim Claim) []Claim {
	g := newGraduation(claim, Options{})
	var claims []Claim
	for _, p := range g.shortlist(ctx, g.derivedCandidates()) {
		derived := claim
		derived.Convention, derived.Source, derived.Exact = p.Convention, p.source, false
		if p.confirm != "" {
			derived.Convention.Judge = cmp.Or(claim.Convention.Judge, judgeFor(p.Convention))
		}
		claims = append(claims, derived)
	}
	return claims
}

// Search is [Run] for many conventions, with one replay of the recent changes and
// one pass over the tree for all of them. A claim needs neither a rule nor a
// judge. It returns a proposal for each, in order; no two get the same rule.
func Search(ctx context.Context, claims []Claim, options Options) ([]Proposal, error) {
	graduations := make([]*graduation, len(claims))
	finalists := make([][]*proof, len(claims))
	err := replay.Each(ctx, len(claims), options.alone(), func(ctx context.Context, i int) error {
		graduations[i] = newGraduation(claims[i], options)
		finalists[i] = graduations[i].shortlist(ctx, graduations[i].candidates(ctx))
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	all := slices.Concat(finalists...)
	if err := options.survey(ctx, append(all, shadows(all)...)); err != nil {
		return nil, err
	}
	others := slices.Clone(options.Others)
	proposals := make([]Proposal, len(claims))
	for i, g := range graduations {
		g.Others = others
		best := g.choose(ctx, finalists[i])
		if best == nil && g.convention.Rule == nil && g.shortfall() == "" {
			best = g.askModel(ctx)
		}
		if best != nil {
			g.consultJudge(ctx, best)
		}
		proposals[i] = g.conclude(ctx, best)
		if next := proposals[i].Next; next != nil {
			others = append(others, *next)
		}
	}
	return proposals, ctx.Err()
}

// candidates lists the rules that might be the convention's, the likeliest first.
func (g *graduation) candidates(ctx context.Context) []candidate {
	switch {
	case g.shortfall() != "":
		return nil
	case g.convention.Rule != nil:
		return g.ownCandidates(ctx)
	case g.uncatalogued:
		return g.derivedCandidates()
	}
	return slices.Concat(g.catalogCandidates(ctx), g.derivedCandidates())
}

// shortlist returns the best few candidates that pass the gates on examples and comments.
func (g *graduation) shortlist(ctx context.Context, candidates []candidate) []*proof {
	var proofs []*proof
	for _, e := range candidates {
		if p := g.onExamples(ctx, e); p != nil {
			proofs = append(proofs, p)
		}
	}
	g.rehearse(ctx, proofs)
	proofs = slices.DeleteFunc(proofs, func(p *proof) bool { return g.pass(ctx, p, g.reviewGates()...) != nil })
	if g.misnamed && len(g.Comments) == 0 {
		// The examples themselves are wrong, and a rule without the fix would only hide that.
		proofs = slices.DeleteFunc(proofs, func(p *proof) bool { return p.derived() })
	}
	var finalists []*proof
	for len(proofs) > 0 && len(finalists) < maxFinalists {
		best := slices.Index(proofs, bestOf(proofs))
		finalists = append(finalists, proofs[best])
		proofs = slices.Delete(proofs, best, best+1)
	}
	return finalists
}

// onExamples returns the proof so far of a candidate, or of the same rule on fewer paths if that is what it takes.
func (g *graduation) onExamples(ctx context.Context, e candidate) *proof {
	p, o := g.through(ctx, e, g.exampleGates()...)
	if o == nil || o.gate != gateSilent {
		return p
	}
	for _, narrower := range g.byPath(e) {
		if p, _ := g.through(ctx, narrower, g.exampleGates()...); p != nil {
			return p
		}
	}
	return nil
}

// choose returns the best of the finalists that the project itself bears out, or nil.
func (g *graduation) choose(ctx context.Context, finalists []*proof) *proof {
	passed := slices.DeleteFunc(slices.Clone(finalists), func(p *proof) bool { return g.pass(ctx, p, g.projectGates()...) != nil })
	if g.closest != nil && g.closest.gate == gateDuplicate && !slices.Contains(passed, finalists[0]) {
		return nil // The convention has its rule already, under another name.
	}
	return g.nearMisses(bestOf(passed), passed)
}

// bestOf prefers the first proof, unless a later one needs no model, makes clearly more of the
// comments, or has the fix that a built-in rule lacks. The held-out comments have no say, or they would prove nothing.
func bestOf(proofs []*proof) *proof {
	var best *proof
	for _, p := range proofs {
		switch {
		case best == nil, best.confirm != "" && p.confirm == "":
			best = p
		case (best.confirm == "") == (p.confirm == "") && 4*p.earlier() > 5*best.earlier()+1:
			best = p
		case p.confirm == "" && p.earlier() >= best.earlier() && !best.derived() && best.lacksFix() && len(p.Rule.Fix) > 0:
			best = p
		}
	}
	return best
}

func (p *proof) lacksFix() bool { return p.Rule.Kind() == rules.PatternRule && len(p.Rule.Fix) == 0 }

// rehearse runs candidates on what each reviewer saw, and on what that became. Each revision is read once for all.
func (g *graduation) rehearse(ctx context.Context, proofs []*proof) {
	conventions := conventionsOf(proofs)
	for _, p := range proofs {
		p.seen, p.merged = make([]replay.Outcome, len(g.Comments)), make([]*replay.Outcome, len(g.Comments))
	}
	set, err := replay.Compile(conventions, false)
	if err != nil || len(proofs) == 0 {
		return // Each has compiled by itself.
	}
	for i, comment := range g.Comments {
		seen, err := set.Find(ctx, comment.Seen.Change, g.alone())
		if err != nil {
			return // The caller returns the context's error.
		}
		for k, p := range proofs {
			p.seen[i] = seen[k]
		}
		fires := slices.ContainsFunc(seen, func(o replay.Outcome) bool { return slices.ContainsFunc(o.Findings, comment.Seen.Holds) })
		if !fires || i >= g.later || comment.Merged == nil || comment.Pair == nil {
			continue
		}
		merged, _ := set.Find(ctx, comment.Merged.Change, g.alone())
		for k := range merged {
			proofs[k].merged[i] = &merged[k]
		}
	}
}

// asked returns the convention's question for the model, or one made from its summary.
func (g *graduation) asked(next rules.Convention) *rules.Judge {
	if g.convention.Judge != nil {
		return g.convention.Judge
	}
	return judgeFor(next)
}
