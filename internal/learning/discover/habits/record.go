package habits

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A record lists, newest first, the changes that had occasion to keep a rule.
type record []occasion

type occasion struct {
	change *change.Change
	index  int // among all the changes that were tried
	broken bool
	// sample is a finding if it is broken, and otherwise a place where it is kept.
	sample check.Finding
}

// measure runs expr rules on changes. A rule passes also where its condition
// never holds, so each runs beside its opposite, which fires wherever it is kept.
func measure(ctx context.Context, conventions []rules.Convention, changes []*change.Change) ([]record, error) {
	var both []rules.Convention
	for _, c := range conventions {
		opposite := *c.Rule
		opposite.Require, opposite.Forbid = opposite.Forbid, opposite.Require
		for _, rule := range []*rules.Rule{c.Rule, &opposite} {
			both = append(both, rules.Convention{ID: strconv.Itoa(len(both)), Paths: c.Paths, Exclude: c.Exclude, Include: c.Include, Rule: rule})
		}
	}
	set, err := check.Compile(both)
	if err != nil {
		return nil, err
	}
	records := make([]record, len(conventions))
	for index, c := range changes {
		result, err := set.Run(ctx, c, check.Options{})
		if err != nil {
			return nil, err
		}
		for _, f := range result.Findings {
			n, _ := strconv.Atoi(f.Convention) // Numbered above.
			r, now := &records[n/2], occasion{c, index, n%2 == 0, f}
			if last := len(*r) - 1; last < 0 || (*r)[last].index != index {
				*r = append(*r, now)
			} else if now.broken {
				(*r)[last] = now
			}
		}
	}
	return records, nil
}

func (r record) broken() int {
	n := 0
	for _, o := range r {
		if o.broken {
			n++
		}
	}
	return n
}

func (r record) rate() float64 { return 1 - float64(r.broken())/float64(max(len(r), 1)) }

// within returns the occasions among the newest n changes.
func (r record) within(n int) record {
	end, _ := slices.BinarySearchFunc(r, n, func(o occasion, n int) int { return o.index - n })
	return r[:end]
}

// kept is the share of its occasions on which a habit is kept. A rule that fires more often is a nuisance.
const kept = 0.9

// holds reports whether the rule is kept on enough occasions, the latest of them included.
func (r record) holds(fewest int, rate float64) bool {
	return len(r) >= fewest && r.rate() >= rate && r[:max(len(r)/5, min(len(r), 10))].rate() >= rate-0.1
}

// blocking is the share of its occasions on which a habit must be kept for its rule to fail a check.
const blocking = 0.99

// habit makes the case for a convention. It is a warning if the project makes exceptions to it.
func (r record) habit(c rules.Convention, basis string, worth float64) Habit {
	if r.rate() < blocking && c.EffectiveSeverity() == rules.Error {
		c.Severity = rules.Warning
	}
	return Habit{Convention: c, Basis: basis, Kept: len(r) - r.broken(), Strength: r.strength(worth)}
}

// basis words a record; occasions is a plural such as "changes that added a file".
func (r record) basis(occasions string) string {
	if r.broken() == 0 {
		return fmt.Sprintf("kept in all of the last %d %s", len(r), occasions)
	}
	return fmt.Sprintf("kept in %d%% of the last %d %s", 100*(len(r)-r.broken())/len(r), len(r), occasions)
}

// strength grows with the rate and with the number of occasions, up to worth.
func (r record) strength(worth float64) float64 {
	return worth * math.Pow(r.rate(), 3) * min(1, math.Log(float64(len(r)))/math.Log(200))
}
