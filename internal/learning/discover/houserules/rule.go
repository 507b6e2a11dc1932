package houserules

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

const maxPairs = 30

// AddRule gives a judgment convention a rule, if its comments allow one. Where
// their edits generalise into a rule that explains most of them, that replaces
// the judge of a convention peculiar to the project. Where only the commented lines look alike, the rule finds the
// places and the judge stays to decide them.
func AddRule(ctx context.Context, t *review.Topic, all []*review.Comment, peculiar bool) error {
	var inFiles []*review.Comment
	for _, r := range t.For {
		if fs.ValidPath(r.Path) && !strings.Contains(r.Path, `\`) && r.Lines != "" && t.Convention.Covers(r.Path) && len(inFiles) < maxPairs {
			inFiles = append(inFiles, r)
		}
	}
	if t.Convention.Rule != nil || len(inFiles) < 2 || 2*len(inFiles) < min(len(t.For), maxPairs) {
		return nil
	}
	var pairs []graduate.Pair
	for _, r := range inFiles {
		if r.Edit.Known && r.Edit.Before != "" {
			pairs = append(pairs, graduate.Pair{Path: r.Path, Before: r.Edit.Before, After: r.Edit.After, Focus: r.Lines})
		}
	}
	others := othersLike(*t, all)
	for _, candidate := range graduate.Induce(pairs) {
		// A common convention is far wider than its edits, so there the rule only finds places.
		if ok, err := adopt(ctx, t, candidate.Rule, inFiles, peculiar); ok || err != nil {
			return err
		}
	}
	if run, behind := commonRun(inFiles, others); review.Changes(behind) >= 3 && telling(run, behind, all) {
		_, err := adopt(ctx, t, rules.Rule{Each: rules.EachLine, Forbid: "line.text matches `" + expression(run) + "`"}, inFiles, false)
		return err
	}
	return nil
}

// othersLike returns the latest comments, from other changes, on the files that a topic covers.
func othersLike(t review.Topic, all []*review.Comment) []*review.Comment {
	const most = 400
	seen := map[int]int{}
	for _, r := range t.For {
		seen[r.Change] = 2
	}
	var others []*review.Comment
	for _, r := range slices.Backward(all) {
		if r.Path != "" && seen[r.Change] < 2 && t.Convention.Covers(r.Path) {
			seen[r.Change]++
			if others = append(others, r); len(others) == most {
				break
			}
		}
	}
	return others
}

// adopt takes a rule if the gates find that it explains the comments. Its replay comes later, with all the others.
func adopt(ctx context.Context, t *review.Topic, rule rules.Rule, comments []*review.Comment, decides bool) (bool, error) {
	c := t.Convention
	c.Rule = &rule
	if decides {
		// As in graduation, the severity is written down, so that nothing starts to block by itself.
		c.Severity, c.Judge = t.Convention.EffectiveSeverity(), nil
	}
	claim := graduate.Claim{Convention: c}
	for _, r := range comments {
		if seen, ok := evidence.Commented(rule, r); ok {
			pair := &graduate.Pair{Path: r.Path, Before: r.Edit.Before, After: r.Edit.After}
			claim.Record.Comments = append(claim.Record.Comments, graduate.Comment{Change: r.Change, Time: r.Date, Seen: seen, Pair: pair})
		}
	}
	verdicts, err := graduate.Prove(ctx, []graduate.Claim{claim}, graduate.Options{})
	if err != nil || verdicts[0].Next == nil {
		return false, err
	}
	c = *verdicts[0].Next
	if c.Judge == nil {
		if c.Examples, err = examples(ctx, c, comments); err != nil {
			return false, err
		}
	}
	t.Convention, t.Tried, t.Caught = c, c.Scorecard.Comments, c.Scorecard.Caught
	return true, nil
}

// examples returns up to two of the edits as examples that run.
func examples(ctx context.Context, c rules.Convention, comments []*review.Comment) ([]rules.Example, error) {
	var kept []rules.Example
	for _, r := range comments {
		if !r.Edit.Small() || strings.TrimSpace(r.Edit.After) == "" || len(kept) == 2 {
			continue
		}
		c.Examples = []rules.Example{{Bad: snippet(r.Edit.Before), Good: snippet(r.Edit.After), Path: r.Path}}
		set, err := check.Compile([]rules.Convention{c})
		if err != nil {
			return nil, err
		}
		trials, err := set.Test(ctx, check.Options{})
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(trials, func(t check.Trial) bool { return t.Outcome != check.Held }) {
			kept = append(kept, c.Examples[0])
		}
	}
	return kept, nil
}

func snippet(code string) *rules.Sample {
	indent := code[:len(code)-len(strings.TrimLeft(code, " \t"))]
	return &rules.Sample{Snippet: strings.ReplaceAll(code[len(indent):], "\n"+indent, "\n")}
}
