package graduate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// What a project does all the time is not against its conventions. These say
// how much of it makes a rule rampant, and how much calls for the model to confirm.
const (
	manyFindings = 20 // fewer than this are a few old violations, in a tree of any size
	manyChanges  = 10 // fewer than this are no sample

	rampantFiles, commonFiles     = 0.25, 0.10
	rampantChanges, commonChanges = 0.50, 0.25

	maxReplays = 8 // of one convention's candidates on the whole tree
)

func (g *graduation) notRampant(ctx context.Context, p *proof) *objection {
	if g.replays++; g.replays > maxReplays {
		return p.object(gateCompiles, "was not replayed")
	}
	var sample check.Finding
	p.onPast = make([][]check.Finding, len(g.Recent))
	for i, past := range g.Recent {
		result, err := p.set.Run(ctx, past.Change, g.alone())
		if err != nil || len(result.Passed)+len(result.Findings) == 0 {
			continue // It did not apply, or could not be checked.
		}
		p.card.Replayed++
		if p.onPast[i] = result.Findings; len(result.Findings) > 0 {
			p.card.Flagged++
			sample = result.Findings[0]
		}
	}
	changes := 0.0
	if p.card.Replayed >= manyChanges {
		changes = float64(p.card.Flagged) / float64(p.card.Replayed)
	}
	byChanges := fmt.Sprintf("fires on %d of the last %d changes that were merged", p.card.Flagged, p.card.Replayed)
	if changes > rampantChanges {
		return p.rampant(byChanges, sample)
	}

	files, byFiles, o := g.surveyTree(ctx, p)
	switch {
	case o != nil:
		return o
	case files > rampantFiles:
		return p.rampant(byFiles, p.onTree[len(p.onTree)/2])
	case p.confirm == "" && changes > commonChanges:
		p.confirm = "the rule " + byChanges
	case p.confirm == "" && files > commonFiles:
		p.confirm = "the rule " + byFiles
	}
	return nil
}

func (p *proof) rampant(reason string, sample check.Finding) *objection {
	o := p.object(gateRampant, "is rampant: it %s", reason)
	o.text, o.path = sample.Source, sample.Path
	return o
}

// surveyTree returns the share of the default branch's files in which the rule fires, if it fires often.
func (g *graduation) surveyTree(ctx context.Context, p *proof) (float64, string, *objection) {
	if g.Tree == nil || !p.Rule.OnFiles() {
		return 0, "", nil
	}
	result, err := p.set.Run(ctx, g.Tree, g.alone())
	if err != nil {
		return 0, "", p.object(gateRampant, "could not be run: %v", err)
	}
	p.onTree, p.card.OnDefaultBranch = result.Findings, len(result.Findings)
	flagged := len(slices.CompactFunc(slices.Clone(p.onTree), func(a, b check.Finding) bool { return a.Path == b.Path }))
	covered := max(flagged, 1, count(g.Tree.Files, func(f change.File) bool { return g.checks(p.Convention, f.Path) }))
	unchecked := slices.DeleteFunc(result.Skipped, func(s check.Skip) bool { return s.Code != check.CouldNotCheck })
	if len(unchecked) >= manyFindings && float64(len(unchecked)) > commonFiles*float64(covered) {
		return 0, "", p.object(gateRampant, "could not be checked on %d files of the default branch: %s", len(unchecked), unchecked[0].Reason)
	}
	if len(p.onTree) < manyFindings {
		return 0, "", nil
	}
	return float64(flagged) / float64(covered), fmt.Sprintf("fires %d times on the default branch, in %d of %d files", len(p.onTree), flagged, covered), nil
}

// notDuplicate looks for a rule that already fires wherever this one is known to, and is silent on its good examples.
func (g *graduation) notDuplicate(ctx context.Context, p *proof) *objection {
	for _, other := range g.Others {
		if other.ID == p.ID || other.Tier() != rules.Mechanical || other.Status == rules.Retired || !other.Runs() && p.Runs() ||
			other.Rule.OnFiles() != p.Rule.OnFiles() {
			continue
		}
		// Its snippets must lie where the candidate's do, or a rule for other files would seem to catch them.
		other.Examples = slices.Clone(p.Examples)
		for i, e := range other.Examples {
			if s := cmp.Or(e.Bad, e.Good); p.Rule.OnFiles() && s != nil && s.Snippet != "" {
				if ch, err := check.SampleChange(p.Convention, *s, e.Path); err == nil && len(ch.Files) == 1 {
					other.Examples[i].Path = ch.Files[0].Path
				}
			}
		}
		twin := &proof{entrant: entrant{Convention: other}}
		var err error
		if twin.set, err = compileActive(other); err != nil || g.firesOnExamples(ctx, twin) != nil {
			continue
		}
		covers := func(ch *change.Change, own []check.Finding) bool {
			if len(own) == 0 {
				return true
			}
			theirs, _ := g.findings(ctx, twin.set, ch)
			return !slices.ContainsFunc(own, func(f check.Finding) bool {
				return !slices.ContainsFunc(theirs, Case{Path: f.Path, Start: f.Line, End: max(f.Line, f.EndLine)}.Holds)
			})
		}
		same := true
		for i, comment := range g.Comments {
			if same && p.caught[i] {
				theirs, _ := g.findings(ctx, twin.set, comment.Seen.Change)
				same = slices.ContainsFunc(theirs, comment.Seen.Holds)
			}
		}
		for i, past := range g.Recent {
			same = same && covers(past.Change, p.onPast[i])
		}
		if same && covers(g.Tree, p.onTree) {
			return p.object(gateDuplicate, "duplicates %s; retire one of the two", other.ID)
		}
	}
	return nil
}
