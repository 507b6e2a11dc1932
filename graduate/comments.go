package graduate

import (
	"context"
	"slices"

	"github.com/lore/lore/check"
)

// catchesComments asks for half of the comments, since evidence is gathered with some that do not belong.
func (g *graduation) catchesComments(_ context.Context, p *proof) *objection {
	if len(g.Comments) == 0 && (p.exact || p.measured.Comments > 0) {
		return p.measuredComments()
	}
	occasions := g.tallyComments(p)
	p.borne = occasions >= fewChanges
	if !p.explains(p.earlier(), p.card.Comments-p.card.LaterComments) && (!p.exact || !askedFor(p.card)) {
		return p.object(gateComments, "would have made %d of %d review comments", p.earlier(), p.card.Comments-p.card.LaterComments)
	}
	if bad, good := g.different(); !p.exact && (bad+occasions < 2 || good+occasions == 0) {
		return p.object(gateComments, "has fewer than two different cases behind it")
	}
	// Two edits can be alike by chance. Only the words can then vouch for the rule.
	if len(p.Examples) == 0 && !p.exact && !p.named && occasions < fewChanges {
		p.needsModel("the rule rests on only two changes")
	}
	return nil
}

// tallyComments counts the comments that the rule would have made, and returns the number of changes that they are on.
func (g *graduation) tallyComments(p *proof) int {
	p.caught = make([]bool, len(g.Comments))
	occasions := map[int]bool{}
	for i, comment := range g.Comments {
		p.caught[i] = slices.ContainsFunc(p.seen[i].Findings, func(f check.Finding) bool {
			// A finding on a whole file or change is at every place, which proves nothing of a guess.
			return comment.Seen.Holds(f) && (!p.guess || comment.Seen.Start == 0 || f.Line > 0)
		})
		if p.caught[i] {
			occasions[comment.Change] = true
		}
		if p.caught[i] || len(p.seen[i].Unchecked) == 0 {
			p.tally(p.caught[i], i >= g.later)
		}
	}
	return len(occasions)
}

// measuredComments is [graduation.catchesComments] for comments that the rule was run on while it was fitted.
func (p *proof) measuredComments() *objection {
	p.card.Comments, p.card.Caught = p.measured.Comments, p.measured.Caught
	enough := p.card.Caught >= 2 && p.explains(p.card.Caught, p.card.Comments)
	if p.exact {
		enough = p.card.Comments == 0 || p.measured.Replayed > 0 || askedFor(p.card)
	}
	if !enough {
		return p.object(gateComments, "would have made %d of %d review comments", p.card.Caught, p.card.Comments)
	}
	return nil
}

func (p *proof) explains(caught, comments int) bool {
	if p.finder {
		return float64(caught) >= foundComments*float64(comments)
	}
	return float64(caught) >= madeComments*float64(comments)
}

func (p *proof) tally(caught, later bool) {
	p.card.Comments++
	if caught {
		p.card.Caught++
	}
	if later {
		p.card.LaterComments++
		if caught {
			p.card.LaterCaught++
		}
	}
}

func (p *proof) earlier() int { return p.card.Caught - p.card.LaterCaught }

// silentOnceMended refuses a rule that still fires after most of the edits that reviewers asked for.
func (g *graduation) silentOnceMended(_ context.Context, p *proof) *objection {
	edited, cleared := 0, 0
	for i, merged := range p.merged {
		if merged == nil || !p.caught[i] || len(merged.Unchecked) > 0 {
			continue
		}
		edited++
		if mended(p.seen[i].Findings, merged.Findings, g.Comments[i].Seen) {
			cleared++
		}
	}
	if edited > 1 && 2*cleared < edited && !p.finder {
		return p.object(gateComments, "still fires after %d of the %d edits that reviewers asked for", edited-cleared, edited)
	}
	return nil
}

// mended reports whether an edit left fewer findings, or none like those at the commented place.
func mended(before, after []check.Finding, at Case) bool {
	return len(after) < len(before) || len(after) == len(before) && !slices.ContainsFunc(before, func(b check.Finding) bool {
		return at.Holds(b) && slices.ContainsFunc(after, func(a check.Finding) bool { return a.Text == b.Text || a.Line == b.Line })
	})
}

func (g *graduation) holdsLater(_ context.Context, p *proof) *objection {
	// One comment may be a stray, which says little against a rule that the words name.
	stray := p.named && p.card.LaterComments == 1 && p.earlier() >= 2 && p.explains(p.card.Caught-1, p.card.Comments-1)
	if !p.explains(p.card.LaterCaught, p.card.LaterComments) && !p.exact && !stray {
		return p.object(gateLater, "would have made %d of the %d later comments, which it was not derived from", p.card.LaterCaught, p.card.LaterComments)
	}
	return nil
}
