package graduate

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
)

// catchesComments asks for half of the comments, since evidence is gathered with some that do not belong.
func (g *graduation) catchesComments(_ context.Context, p *proof) *objection {
	if len(g.Comments) == 0 && (p.exact || p.measured.Comments > 0) {
		return p.measuredComments()
	}
	occasions := g.tallyComments(p)
	p.borne = occasions >= fewChanges
	caught, comments := p.earlier(), p.card.Comments-p.card.LaterComments
	if p.fromWords() {
		caught, comments = p.card.Caught, p.card.Comments
	}
	if !p.explains(caught, comments) && (!p.exact || !askedFor(p.card)) {
		return p.object(gateComments, "would have made %d of %d review comments", caught, comments)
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
			return comment.Seen.Holds(f) && !comment.Seen.startsFarAbove(f) && (!p.guess || comment.Seen.Start == 0 || f.Line > 0)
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
	if !p.explains(p.card.LaterCaught, p.card.LaterComments) && !p.exact && !stray && !p.fromWords() {
		return p.object(gateLater, "would have made %d of the %d later comments, which it was not derived from", p.card.LaterCaught, p.card.LaterComments)
	}
	return nil
}

// fromWords reports whether the summary alone chose a built-in rule, so that no comment needs holding out.
func (e candidate) fromWords() bool { return e.named && e.describes != "" }

// startsFarAbove reports whether a finding reaches a place only by being long, as one on a whole function does.
func (c Case) startsFarAbove(f check.Finding) bool {
	const reach = 5 // lines
	return c.Start > 0 && f.Line > 0 && f.Line < c.Start-reach
}

// replacesJudge refuses a rule that does only a part of the job of a judge that a maintainer has accepted.
func (g *graduation) replacesJudge(_ context.Context, p *proof) *objection {
	if !g.stated || g.convention.Judge == nil || g.convention.Rule != nil || p.card.Comments == 0 || makesMost(p.card) {
		return nil
	}
	return p.object(gateLater, "would have made only %d of %d review comments, and the judge can make the rest", p.card.Caught, p.card.Comments)
}

// notByChance refuses a rule that fires all over the reviewed files, and so was bound to fire where
// a reviewer commented. One that looks for what the summary forbids needs no comment to vouch for it.
func (g *graduation) notByChance(_ context.Context, p *proof) *objection {
	if p.exact || p.finder || p.own() || p.fromWords() || p.derived() && g.words.Forbids(*p.Rule) {
		return nil
	}
	var seen, merged []float64
	for i, comment := range g.Comments {
		if chance, known := comment.Seen.chanceOfHit(p.seen[i].Findings); known && p.caught[i] {
			seen = append(seen, chance)
		}
		if p.merged[i] == nil {
			continue
		}
		if chance, known := comment.Merged.chanceOfHit(p.merged[i].Findings); known && p.caught[i] {
			merged = append(merged, chance)
		}
	}
	// An author who does not know a convention breaks it everywhere, and then mends it everywhere.
	if mean(seen) > byChance && (len(merged) == 0 || mean(merged) > byChance) {
		return p.object(gateComments, "fires all over the reviewed files, so that it meets the comments by chance")
	}
	return nil
}

// chanceOfHit returns the share of the lines that the change wrote, away from the case's place, that lie near a finding.
func (c Case) chanceOfHit(findings []check.Finding) (chance float64, known bool) {
	const near, fewLines = 4, 20
	if c.Path == "" || len(c.Change.Files) != 1 {
		return 0, false
	}
	hunks := c.Change.Files[0].Hunks
	if c.Change.Files[0].Status == change.Added {
		hunks = []change.Hunk{{NewStart: 1, NewLines: strings.Count(c.content(), "\n")}}
	}
	flagged := map[int]bool{}
	for _, f := range findings {
		for line := f.Line - near; line <= f.Line+near; line++ {
			flagged[line] = true
		}
	}
	lines, hits := 0, 0
	for _, h := range hunks {
		for line := h.NewStart; line < h.NewStart+h.NewLines; line++ {
			if line >= c.Start && line <= c.End {
				continue
			}
			lines++
			if flagged[line] {
				hits++
			}
		}
	}
	return float64(hits) / float64(max(lines, 1)), lines >= fewLines
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(max(len(values), 1))
}
