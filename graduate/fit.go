package graduate

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A Case is a change, and the place in it where a rule is expected to fire or to be silent.
type Case struct {
	Change     *change.Change
	Path       string // empty for anywhere in the change
	Start, End int    // lines of Path; 0 for the whole file
}

// Holds reports whether a finding lies at the case's place.
func (c Case) Holds(f check.Finding) bool {
	if c.Path == "" || f.Path == "" {
		return true
	}
	return f.Path == c.Path && (c.Start == 0 || f.Line == 0 || f.Line <= c.End && c.Start <= max(f.Line, f.EndLine))
}

// Fitted is a convention with the options that suit a set of cases best.
type Fitted struct {
	Convention rules.Convention
	// Caught and Noise are the indexes of the bad cases, and of the good ones, on which its rule fires.
	Caught, Noise []int
	// Unchecked are the indexes of the bad cases that the rule could not check, as for want of types.
	Unchecked []int
}

// maxVariants bounds the combinations of options that are tried.
const maxVariants = 48

// Fit tries the candidate values of a rule's options, and keeps those with which
// it fires on the most bad cases and the fewest good ones. A tie goes to the
// convention's own values, then to the earlier candidates. Examples that do
// not hold for the fitted rule are dropped. The convention must have a rule.
func Fit(ctx context.Context, c rules.Convention, candidates map[string][]json.RawMessage, bad, good []Case) (Fitted, error) {
	variants := variantsOf(c, candidates)
	set, err := check.Compile(variants)
	if err != nil {
		return Fitted{}, err
	}
	caught, unchecked, err := fire(ctx, set, bad)
	if err != nil {
		return Fitted{}, err
	}
	noise, _, err := fire(ctx, set, good)
	if err != nil {
		return Fitted{}, err
	}
	merit := func(v rules.Convention) int {
		return len(caught[v.ID])*max(len(good), 1) - len(noise[v.ID])*len(bad)
	}
	best := variants[0]
	for _, v := range variants[1:] {
		if merit(v) > merit(best) {
			best = v
		}
	}
	c.Rule = best.Rule
	if c.Examples, err = trueExamples(ctx, best, c.Judge != nil, c.Examples); err != nil {
		return Fitted{}, err
	}
	return Fitted{Convention: c, Caught: caught[best.ID], Noise: noise[best.ID], Unchecked: unchecked[best.ID]}, nil
}

// variantsOf returns the bare rule under each combination of values, its own first.
func variantsOf(c rules.Convention, candidates map[string][]json.RawMessage) []rules.Convention {
	settings := []rules.Options{c.Rule.Options}
	for _, name := range slices.Sorted(maps.Keys(candidates)) {
		for _, base := range slices.Clone(settings) {
			for _, value := range candidates[name] {
				if len(settings) < maxVariants && string(value) != string(base[name]) {
					options := rules.Options{}
					maps.Copy(options, base)
					options[name] = value
					settings = append(settings, options)
				}
			}
		}
	}
	variants := make([]rules.Convention, len(settings))
	for i, options := range settings {
		rule := *c.Rule
		rule.Options = options
		variants[i] = rules.Convention{ID: c.ID + "-" + strconv.Itoa(i), Summary: c.Summary, Paths: c.Paths, Exclude: c.Exclude, Rule: &rule}
	}
	return variants
}

// fire returns, by convention, the indexes of the cases on which it fires, and of those that it cannot check.
func fire(ctx context.Context, set *check.Set, cases []Case) (fired, unchecked map[string][]int, err error) {
	fired, unchecked = map[string][]int{}, map[string][]int{}
	for i, one := range cases {
		result, err := set.Run(ctx, one.Change, check.Options{})
		if err != nil {
			return nil, nil, err
		}
		for _, f := range result.Findings {
			if one.Holds(f) && !slices.Contains(fired[f.Convention], i) {
				fired[f.Convention] = append(fired[f.Convention], i)
			}
		}
		for _, s := range result.Skipped {
			if s.Code == check.CouldNotCheck && !slices.Contains(fired[s.Convention], i) && !slices.Contains(unchecked[s.Convention], i) {
				unchecked[s.Convention] = append(unchecked[s.Convention], i)
			}
		}
	}
	return fired, unchecked, nil
}

func trueExamples(ctx context.Context, c rules.Convention, judged bool, examples []rules.Example) ([]rules.Example, error) {
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		return nil, err
	}
	var kept []rules.Example
	for _, example := range examples {
		for i, side := range []**rules.Sample{&example.Good, &example.Bad} {
			if *side == nil {
				continue
			}
			sample, err := check.SampleChange(c, **side, example.Path)
			if err != nil {
				return nil, err
			}
			fired, unchecked, err := fire(ctx, set, []Case{{Change: sample}})
			if err != nil {
				return nil, err
			}
			// With a judge, a rule only finds candidates, and may fire on a good example.
			if len(unchecked) == 0 && len(fired) != i && (i == 1 || !judged) {
				*side = nil
			}
		}
		if example.Bad != nil || example.Good != nil {
			kept = append(kept, example)
		}
	}
	return kept, nil
}
