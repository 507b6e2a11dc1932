package habits

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/past/replay"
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

// measure replays expr rules on changes.
func measure(ctx context.Context, conventions []rules.Convention, changes []*change.Change) ([]record, error) {
	pasts := make([]replay.Past, len(changes))
	for i, c := range changes {
		pasts[i] = replay.Loaded("", c)
	}
	replayed, err := replay.Run(ctx, conventions, pasts, check.Options{})
	records := make([]record, len(replayed))
	for k, outcomes := range replayed {
		for _, o := range outcomes {
			if places := slices.Concat(o.Findings, o.Kept); len(places) > 0 {
				records[k] = append(records[k], occasion{changes[o.Index], o.Index, o.Broken(), places[0]})
			}
		}
	}
	return records, err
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

// holds reports whether the gates would take the rule for a habit, on so many occasions. It
// guides the choice among options. A habit that the newest changes have given up does not hold.
func (r record) holds(fewest int) bool {
	newest := r[:max(len(r)/5, min(len(r), 10))]
	return len(r) >= fewest && graduate.Kept(len(r), r.broken()) && newest.mayHold()
}

// mayHold is the test for a short record, in which chance alone can double the exceptions.
func (r record) mayHold() bool { return graduate.Kept(len(r), r.broken()/2) }

// habit makes the case for a convention.
func (r record) habit(c rules.Convention, basis string, worth float64) Habit {
	c.Scorecard = &rules.Scorecard{Replayed: len(r), Flagged: r.broken()}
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
