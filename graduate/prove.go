package graduate

import (
	"context"
	"fmt"

	"github.com/lore/lore/rules"
)

// A Claim is a candidate rule with the case for it.
type Claim struct {
	// Convention holds the candidate as its rule. If it has a judge too, the
	// rule is only meant to find places for the model, and the judge stays.
	Convention rules.Convention
	Record     Record
	Source     string // where the rule came from, for the scorecard

	// Exact says that the summary describes the rule, as the catalogue's do. Such
	// a rule need not explain most of the comments: it only has to be asked for.
	Exact bool

	// Stated says that a maintainer wrote or accepted the summary. A rule that
	// looks for what it names is then not refused for the project's old code.
	Stated bool

	// Uncatalogued says that the catalogue was tried already, so that [Search] need only derive a rule.
	Uncatalogued bool

	// Measured has the counts that were taken while the rule was fitted. Its
	// comments are used if the record has none, and its replay in place of a new one.
	Measured rules.Scorecard
}

// Prove puts many candidates through the gates at once, with one replay of the
// recent changes and one pass over the tree for all of them.
//
// It returns a proposal for each claim, in order. Where a gate refused the rule,
// the outcome is [Stays] and Next is nil. Where it is [Structural] and the claim
// had no judge, Next has one that asks whether the summary is kept. No model is
// used, and the only errors are the context's.
func Prove(ctx context.Context, claims []Claim, options Options) ([]Proposal, error) {
	proofs := make([]*proof, len(claims))
	graduations := make([]*graduation, len(claims))
	var survivors []*proof
	for i, claim := range claims {
		g := newGraduation(claim, options)
		graduations[i] = g
		if claim.Convention.Rule == nil {
			proofs[i] = g.judgedOnly(ctx, claim)
			continue
		}
		proofs[i], _ = g.alonePasses(ctx, claim.candidate())
		if proofs[i] != nil {
			survivors = append(survivors, proofs[i])
		}
	}
	if err := options.survey(ctx, survivors); err != nil {
		return nil, err
	}
	proposals := make([]Proposal, len(claims))
	for i, g := range graduations {
		p := proofs[i]
		if p != nil && p.Rule != nil && g.pass(ctx, p, g.projectGates()...) != nil {
			p = nil
		}
		proposals[i] = g.answer(p)
	}
	return proposals, ctx.Err()
}

func (c Claim) candidate() candidate {
	e := candidate{Convention: c.Convention, source: c.Source, exact: c.Exact, measured: c.Measured}
	if e.Judge != nil {
		e.Judge, e.confirm, e.finder = nil, "the rule only finds places to look at", true
	}
	return e
}

// judgedOnly proves a convention that has no rule by what the model found in its replay, if it had one.
func (g *graduation) judgedOnly(ctx context.Context, c Claim) *proof {
	p := &proof{candidate: c.candidate(), card: c.Measured}
	if c.Measured.Replayed == 0 || g.pass(ctx, p, g.keptByChanges) != nil {
		return nil
	}
	return p
}

// answer is the verdict on a claim, whose proof is nil if a gate refused it.
func (g *graduation) answer(p *proof) Proposal {
	c := g.convention
	if p == nil {
		refused := Proposal{ID: c.ID, Outcome: Stays, Reason: "there is no rule to prove"}
		if g.closest != nil {
			refused.Reason = "the rule " + g.closest.reason
		}
		return refused.showing(c)
	}
	card := p.card
	c.Scorecard = &card
	proposal := Proposal{ID: c.ID, Outcome: Mechanical, Reason: "the rule passed every gate", Next: &c, Hits: p.onTree}
	switch {
	case p.confirm != "":
		proposal.Outcome, proposal.Reason = Structural, p.confirm
		if c.Judge == nil {
			c.Judge, c.Severity = judgeFor(c), ""
		}
	case !spotless(card) && c.EffectiveSeverity() == rules.Error:
		c.Severity = rules.Warning
	}
	return proposal.showing(c)
}

func judgeFor(c rules.Convention) *rules.Judge {
	judge := &rules.Judge{Question: fmt.Sprint("Does the change keep to this, wherever it applies? ", c.Summary)}
	switch {
	case c.Rule.OnFiles():
	case c.Rule.Scope() == rules.EachCommit:
		judge.Sees = []rules.Sight{rules.SeesCommits}
	default:
		judge.Sees = []rules.Sight{rules.SeesTitle, rules.SeesDescription, rules.SeesCommits, rules.SeesDiff}
	}
	return judge
}
