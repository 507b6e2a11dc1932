package own

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/discover/remark"
	"github.com/lore/lore/internal/discover/scene"
	"github.com/lore/lore/rules"
)

const (
	maxPairs = 30
	// A rule is tried on this many hunks of other changes, and may fire on one in ten.
	ordinaryHunks = 60
)

// AddRule gives a judgment convention a rule, if its remarks allow one. Where
// their edits generalise into a rule that explains most of them, that may
// replace the judge. Where only the commented lines look alike, the rule finds the
// places and the judge stays to decide them.
func AddRule(ctx context.Context, t *remark.Topic, all []*remark.Remark, replaceJudge bool) error {
	var inFiles []*remark.Remark
	for _, r := range t.For {
		if r.Path != "" && r.Lines != "" && t.Convention.Covers(r.Path) && len(inFiles) < maxPairs {
			inFiles = append(inFiles, r)
		}
	}
	if t.Convention.Rule != nil || len(inFiles) < 2 || 2*len(inFiles) < min(len(t.For), maxPairs) {
		return nil
	}
	var pairs []graduate.Pair
	var paired []*remark.Remark
	for _, r := range inFiles {
		if r.Edit.Known && r.Edit.Before != "" {
			pairs = append(pairs, graduate.Pair{Path: r.Path, Before: r.Edit.Before, After: r.Edit.After, Focus: r.Lines})
			paired = append(paired, r)
		}
	}
	others := othersLike(*t, all)
	for _, candidate := range graduate.Induce(pairs) {
		var behind []*remark.Remark
		for _, i := range candidate.Pairs {
			behind = append(behind, paired[i])
		}
		if remark.Changes(behind) < 2 || 2*len(behind) < len(pairs) || 3*len(behind) < len(inFiles) {
			continue
		}
		sure := replaceJudge && remark.Changes(behind) >= 3 && 3*len(behind) >= 2*len(inFiles)
		if ok, err := adopt(ctx, t, candidate.Rule, behind, others, sure); ok || err != nil {
			return err
		}
	}
	if pattern, behind := commonRun(inFiles, others); pattern != "" {
		_, err := adopt(ctx, t, rules.Rule{Each: rules.EachLine, Forbid: "line.text matches `" + pattern + "`"}, behind, others, false)
		return err
	}
	return nil
}

// othersLike returns the latest remarks, from other changes, on the files that a topic covers.
func othersLike(t remark.Topic, all []*remark.Remark) []*remark.Remark {
	const most = 400
	seen := map[int]int{}
	for _, r := range t.For {
		seen[r.Change] = 2
	}
	var others []*remark.Remark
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

// adopt takes a rule if the engine finds with it what two reviewers found, and little else.
func adopt(ctx context.Context, t *remark.Topic, rule rules.Rule, behind, others []*remark.Remark, sure bool) (bool, error) {
	c := t.Convention
	c.Rule = &rule
	if _, err := check.Compile([]rules.Convention{c}); err != nil {
		return false, nil //nolint:nilerr // A guess that does not compile is only a bad guess.
	}
	var bad, good []graduate.Case
	for _, r := range behind {
		if one, ok := scene.Before(r); ok {
			bad = append(bad, one)
		}
	}
	for _, r := range others {
		if len(good) == ordinaryHunks {
			break
		}
		if one, ok := scene.Hunk(r); ok {
			good = append(good, one)
		}
	}
	fitted, err := graduate.Fit(ctx, c, nil, bad, good)
	if err != nil || len(fitted.Caught) < 2 || 10*len(fitted.Noise) > len(good) {
		return false, err
	}
	if sure && 30*len(fitted.Noise) <= len(good) {
		// As in graduation, the severity is written down, so that nothing starts to block by itself.
		c.Severity, c.Judge = c.EffectiveSeverity(), nil
		if c.Examples, err = examples(ctx, c, behind); err != nil {
			return false, err
		}
	}
	t.Convention = c
	return true, nil
}

// examples returns up to two of the edits as examples that run.
func examples(ctx context.Context, c rules.Convention, behind []*remark.Remark) ([]rules.Example, error) {
	var kept []rules.Example
	for _, r := range behind {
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

// commonRun returns, as a regular expression, the run of tokens that most
// commented lines have and other code rarely has, with the remarks that have it.
func commonRun(remarks, others []*remark.Remark) (pattern string, behind []*remark.Remark) {
	holders := map[string][]*remark.Remark{}
	var order []string
	for _, r := range remarks {
		for _, run := range runs(r.Lines) {
			if holders[run] == nil {
				order = append(order, run)
			}
			if !slices.Contains(holders[run], r) {
				holders[run] = append(holders[run], r)
			}
		}
	}
	var ordinary []string
	best := 0.0
	for _, run := range order {
		held := holders[run]
		if 5*len(held) < 3*len(remarks) || remark.Changes(held) < 2 {
			continue
		}
		for _, r := range others[len(ordinary):] {
			ordinary = append(ordinary, " "+strings.Join(remark.Tokens(r.Above), " ")+" ")
		}
		elsewhere := 0.5
		for _, hunk := range ordinary {
			if strings.Contains(hunk, " "+run+" ") {
				elsewhere++
			}
		}
		// Of two runs that are equally rare, the longer is the safer.
		if merit := float64(len(held))*math.Log(float64(len(others)+1)/elsewhere) + float64(len(run))/1000; merit > best {
			best, pattern, behind = merit, expression(run), held
		}
	}
	return pattern, behind
}

// runs returns the runs of up to six tokens in each line that hold a word worth searching for.
func runs(lines string) []string {
	var all []string
	for line := range strings.Lines(lines) {
		tokens := remark.Tokens(line)
		for i := range min(len(tokens), 30) {
			for j := i + 1; j <= min(i+6, len(tokens)); j++ {
				run := strings.Join(tokens[i:j], " ")
				telling := slices.ContainsFunc(tokens[i:j], func(token string) bool { return len(token) >= 3 && remark.IsWord(token) })
				if telling && (j > i+1 || len(run) >= 6) && !strings.Contains(run, "`") {
					all = append(all, run)
				}
			}
		}
		if len(all) > 600 {
			break
		}
	}
	return all
}

func expression(run string) string {
	tokens := strings.Fields(run)
	pattern := strings.ReplaceAll(regexp.QuoteMeta(run), " ", `\s*`)
	if isLetter(rune(run[0])) {
		pattern = `\b` + pattern
	}
	if last := tokens[len(tokens)-1]; isLetter(rune(last[len(last)-1])) {
		pattern += `\b`
	}
	return pattern
}
