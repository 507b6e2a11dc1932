package accuracy

import (
	"math"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// A Report is the outcome of a measurement.
type Report struct {
	Version     int         `json:"version"`
	Conventions []Scorecard `json:"conventions"`
	Notes       []string    `json:"notes"`
	Model       check.Spend `json:"model"`
}

// A Scorecard is how one convention fared.
type Scorecard struct {
	Convention string     `json:"convention"`
	Tier       rules.Tier `json:"tier"`
	Changes    int        `json:"changes"`
	Violations int        `json:"violations"`
	Baseline   Score      `json:"baseline"` // of flagging every change
	Runs       []Score    `json:"runs"`
	Unstable   int        `json:"unstable"` // changes that some runs flagged and others did not
	Ablations  []Score    `json:"ablations"`
}

// A Score is one pass over the labels. A change without an answer counts as
// not flagged, since that is what its author would see.
type Score struct {
	Name           string         `json:"name"`
	TruePositives  int            `json:"true_positives"`
	FalsePositives int            `json:"false_positives"`
	FalseNegatives int            `json:"false_negatives"`
	TrueNegatives  int            `json:"true_negatives"`
	Precision      *Ratio         `json:"precision,omitempty"` // absent if nothing was flagged
	Recall         *Ratio         `json:"recall,omitempty"`    // absent if nothing violates
	Unanswered     int            `json:"unanswered"`
	Reasons        map[string]int `json:"reasons"`      // for the unanswered
	FalseLines     []int          `json:"false_lines"`  // of the truth file
	MissedLines    []int          `json:"missed_lines"` // of the truth file
}

// A Ratio is a share with its 95% Wilson interval.
type Ratio struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Empty reports whether some convention got no answer at all, so that its figures mean nothing.
func (r *Report) Empty() bool {
	return slices.ContainsFunc(r.Conventions, func(c Scorecard) bool { return c.Runs[0].Unanswered == c.Changes })
}

func (o Options) score(c rules.Convention, items []item, variants []variant, outcomes [][]map[string]outcome) Scorecard {
	card := Scorecard{Convention: c.ID, Tier: c.Tier(), Ablations: []Score{}}
	card.Baseline = tally("flag everything", c.ID, items, func(int) outcome { return outcome{flagged: true} })
	card.Violations = card.Baseline.TruePositives
	card.Changes = card.Violations + card.Baseline.FalsePositives
	for v, variant := range variants {
		score := tally(variant.name, c.ID, items, func(i int) outcome { return outcomes[v][i][c.ID] })
		switch {
		case v > 0 && c.Judge == nil:
		case v < max(o.Runs, 1):
			card.Runs = append(card.Runs, score)
		default:
			card.Ablations = append(card.Ablations, score)
		}
	}
	for i := range items {
		if slices.ContainsFunc(outcomes[:len(card.Runs)], func(run []map[string]outcome) bool {
			return run[i][c.ID].flagged != outcomes[0][i][c.ID].flagged
		}) {
			card.Unstable++
		}
	}
	return card
}

func tally(name, id string, items []item, outcomeOf func(int) outcome) Score {
	s := Score{Name: name, Reasons: map[string]int{}, FalseLines: []int{}, MissedLines: []int{}}
	for i, item := range items {
		violates, labelled := item.Violates[id]
		if !labelled {
			continue
		}
		o := outcomeOf(i)
		switch {
		case o.flagged && violates:
			s.TruePositives++
		case o.flagged:
			s.FalseLines = append(s.FalseLines, item.Line)
		case violates:
			s.MissedLines = append(s.MissedLines, item.Line)
		default:
			s.TrueNegatives++
		}
		if o.unanswered != "" {
			s.Unanswered++
			s.Reasons[o.unanswered]++
		}
	}
	s.FalsePositives, s.FalseNegatives = len(s.FalseLines), len(s.MissedLines)
	s.Precision = wilson(s.TruePositives, s.TruePositives+s.FalsePositives)
	s.Recall = wilson(s.TruePositives, s.TruePositives+s.FalseNegatives)
	return s
}

// wilson keeps its meaning for small counts and for shares near 0 and 1, where the normal interval does not.
func wilson(hits, total int) *Ratio {
	if total == 0 {
		return nil
	}
	const z = 1.959964
	n, p := float64(total), float64(hits)/float64(total)
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return &Ratio{p, max((centre-spread)/(1+z*z/n), 0), min((centre+spread)/(1+z*z/n), 1)}
}
