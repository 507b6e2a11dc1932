package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// A Trial is the outcome of running one side of one example.
type Trial struct {
	Convention string       `json:"convention"`
	Example    int          `json:"example"` // an index into the convention's examples
	Bad        bool         `json:"bad"`     // which side
	Outcome    TrialOutcome `json:"outcome"`
	Detail     string       `json:"detail,omitempty"`
}

// TrialOutcome says how an example fared.
type TrialOutcome string

// The outcomes of an example.
const (
	Held      TrialOutcome = "held"
	Missed    TrialOutcome = "missed"    // nothing fired on a bad example
	Noisy     TrialOutcome = "noisy"     // something fired on a good one
	Broken    TrialOutcome = "broken"    // the example could not be checked
	Excused   TrialOutcome = "excused"   // it fires on a finding that was dismissed, which a check clears
	Undecided TrialOutcome = "undecided" // it takes a model, or a parser, and there is none
)

// Test runs the examples of every convention, whatever its status. Of options,
// only the judge and the types count.
func (s *Set) Test(ctx context.Context, options Options) ([]Trial, error) {
	trials := []Trial{}
	for _, c := range s.conventions {
		active := *c
		active.Status = rules.Active
		alone := &Set{conventions: []*convention{&active}}
		for i, example := range c.Examples {
			for side, sample := range []*rules.Sample{example.Bad, example.Good} {
				if sample == nil {
					continue
				}
				trial := Trial{Convention: c.ID, Example: i, Bad: side == 0}
				result, err := alone.runSample(ctx, *sample, example.Path, Options{Judge: options.Judge, Types: options.Types})
				switch {
				case ctx.Err() != nil:
					return nil, ctx.Err()
				case err != nil:
					trial.Outcome, trial.Detail = Broken, err.Error()
				default:
					trial.Outcome, trial.Detail = c.outcome(result, trial.Bad)
				}
				if trial.Outcome == Noisy && example.Dismissed != "" {
					trial.Outcome = Excused
				}
				trials = append(trials, trial)
			}
		}
	}
	return trials, nil
}

func (s *Set) runSample(ctx context.Context, sample rules.Sample, path string, options Options) (*Result, error) {
	c := s.conventions[0]
	ch, err := SampleChange(c.Convention, sample, path)
	if err != nil {
		return nil, err
	}
	if c.lacks(ch) != "" {
		key := "commits"
		if c.reads("year") && ch.Year == 0 {
			key = "year"
		}
		return nil, fmt.Errorf("the convention reads %s; write the example as a mapping with %[1]q", key)
	}
	return s.Run(ctx, ch, options)
}

func (c *convention) outcome(result *Result, bad bool) (TrialOutcome, string) {
	skipped := func(code SkipCode) (string, bool) {
		i := slices.IndexFunc(result.Skipped, func(s Skip) bool { return s.Code == code })
		if i < 0 {
			return "", false
		}
		return result.Skipped[i].Reason, true
	}
	if reason, ok := skipped(CouldNotCheck); ok {
		return Broken, reason
	}
	if reason, ok := skipped(NoModel); ok {
		if bad && c.Rule != nil { // The rule found its candidate, which is all that it must do.
			return Held, ""
		}
		return Undecided, reason
	}
	switch _, outside := skipped(NotApplicable); {
	case bad == (len(result.Findings) > 0):
		return Held, ""
	case !bad:
		return Noisy, cmp.Or(strings.TrimSpace(result.Findings[0].Source), result.Findings[0].Message)
	case outside:
		return Missed, "the convention applies to none of its files; give it a path"
	}
	return Missed, ""
}
