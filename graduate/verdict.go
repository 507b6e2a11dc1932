package graduate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/rules"
)

// maxCompared bounds the changes that the model is asked about, of those on which the rule fires and of the rest.
const maxCompared = 10

// consultJudge compares the rule with the model on recent changes. Answers that checks have paid for come from the cache.
func (g *graduation) consultJudge(ctx context.Context, p *proof) {
	judged, err := compileActive(g.convention)
	if g.Check.Judge == nil || g.convention.Judge == nil || err != nil {
		return
	}
	var asked [2]int
	agreed, cleared, missed := 0, 0, 0
	for i, past := range g.Recent {
		own := p.onPast[i]
		fired := min(len(own), 1)
		if asked[fired] == maxCompared {
			continue
		}
		result, err := judged.Run(ctx, past.Change, g.Check)
		if err != nil || slices.ContainsFunc(result.Skipped, func(s check.Skip) bool { return s.Code == check.NotApplicable }) {
			continue
		}
		if asked[fired]++; len(result.Skipped) > 0 {
			continue
		}
		p.card.Compared++
		for _, f := range own {
			if slices.ContainsFunc(result.Findings, near(f)) {
				agreed++
			} else {
				cleared++
				p.card.Disagreements = append(p.card.Disagreements, fmt.Sprintf("%s, %s: only the rule fires", past.Name, place(f)))
			}
		}
		for _, f := range result.Findings {
			if !slices.ContainsFunc(own, near(f)) {
				missed++
				p.card.Disagreements = append(p.card.Disagreements, fmt.Sprintf("%s, %s: only the model objects", past.Name, place(f)))
			}
		}
	}
	switch {
	case missed > 1 && missed > agreed:
		p.refuted = p.object(gateJudge, "misses %d of the %d violations that the model finds in recent changes", missed, missed+agreed)
	case cleared > 1 && 4*cleared > agreed:
		p.confirm = fmt.Sprintf("the model clears %d of the rule's %d findings in recent changes", cleared, cleared+agreed)
	case p.confirm == unconfirmed && cleared == 0 && agreed >= enoughCaught:
		p.confirm = ""
	}
}

// near allows for the model quoting another line of the same statement.
func near(f check.Finding) func(check.Finding) bool {
	return Case{Path: f.Path, Start: max(f.Line-3, min(f.Line, 1)), End: max(f.Line, f.EndLine) + 3}.Holds
}

func (g *graduation) conclude(ctx context.Context, p *proof) Proposal {
	c := g.convention
	if p == nil || p.refuted != nil || c.Rule != nil && p.confirm != "" {
		return g.unchanged(p)
	}
	next, card := p.Convention, p.card
	proposal := Proposal{ID: c.ID, Outcome: Mechanical, Reason: "the rule passed every gate, so the model is no longer needed", Next: &next, Hits: p.onTree}
	if p.confirm == "" {
		if len(g.Comments)+p.card.Replayed == 0 && p.Rule.OnFiles() && !slices.ContainsFunc(g.treePaths(), func(name string) bool { return g.checks(next, name) }) {
			proposal.Reason = "the rule holds on the examples, so the model is no longer needed; the project has no code to try it on"
		}
		if c.Judge != nil {
			card.Asked, card.Saw = c.Judge.Question, c.Judge.Sees
		}
		card.MayBlock = card.Caught >= enoughCaught && card.LaterCaught >= enoughLater && card.Replayed >= enoughReplayed && len(card.Disagreements) == 0
	} else {
		next.Judge = g.asked(next)
		proposal.Outcome, proposal.Reason = Structural, p.confirm+", so the model still confirms each finding"
	}
	card.SavedUSD = math.Round(max(g.cost(ctx, c)-g.cost(ctx, next), 0)*1e6) / 1e6
	next.Scorecard = &card
	return proposal.showing(next)
}

// unchanged explains why a convention keeps its judge.
func (g *graduation) unchanged(p *proof) Proposal {
	c := g.convention
	c.Scorecard = nil
	proposal := Proposal{ID: c.ID, Outcome: Stays}
	if p != nil {
		c.Scorecard, g.closest = &p.card, p.refuted
	}
	pairs, _ := g.lessons()
	switch o := g.closest; {
	case g.shortfall() != "":
		proposal.Reason = g.shortfall()
	case p != nil && p.refuted == nil:
		proposal.Reason = p.confirm
	case o != nil && o.source != byModel:
		proposal.Reason = fmt.Sprintf("the nearest rule, %s, %s", o.name(), o.reason)
	case len(pairs) < 2:
		proposal.Reason = "no built-in rule fits, and there are not two before/after pairs to generalise"
	default:
		proposal.Reason = fmt.Sprintf("no built-in rule fits, and no two of its %d pairs share a concrete name, literal or shape to anchor a rule on", len(pairs))
	}
	if g.modelNote != "" {
		proposal.Reason += "; " + g.modelNote
	}
	return proposal.showing(c)
}

// name identifies a candidate in a sentence.
func (e candidate) name() string {
	if !e.derived() {
		return e.source
	}
	return "`" + cmp.Or(strings.Join(e.Rule.Pattern, "` or `"), e.Rule.Forbid, e.Rule.Require) + "`"
}

// cost estimates what judging a convention by itself costs on a change.
func (g *graduation) cost(ctx context.Context, c rules.Convention) float64 {
	if c.Judge == nil {
		return 0
	}
	var changes []*change.Change
	for _, past := range g.Recent {
		changes = append(changes, past.Change)
	}
	if len(changes) < manyChanges && len(c.Examples) > 0 {
		changes = nil // The examples are then the better sample.
	}
	options := g.alone()
	options.Judge = g.Cost
	usd, _ := replay.Cost(ctx, c, changes, options)
	return usd
}
