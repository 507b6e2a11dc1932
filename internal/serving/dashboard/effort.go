package dashboard

import (
	"fmt"
	"slices"
	"time"
)

// Effort is the review time and the waiting that the conventions stand for.
type Effort struct {
	Work    time.Duration
	Figures []Figure
	Empty   string // why there are none
}

// A Figure is one number, with what it counts and how it was arrived at.
type Figure struct{ Value, Label, Detail string }

// The assumptions. A history says when people wrote, not how long it took them.
const (
	toWrite = 2 * time.Minute
	toMend  = 3 * time.Minute
	maxWait = 7 * day // A change left longer was waiting for something else.
)

func effort(entries []*Entry, past *reviews) Effort {
	asked := askedFor(entries)
	if len(asked) == 0 {
		return Effort{Empty: past.silence()}
	}
	e := Effort{Work: time.Duration(len(asked)) * (toWrite + toMend)}
	e.Figures = []Figure{{hours(e.Work), "of review work", fmt.Sprintf(
		"Counted: %s, of %s in all. Assumed: %s to write each, and %s to act on it.",
		count(len(asked), "comment"), number(len(past.requests)), hours(toWrite), hours(toMend))}}

	longest, comments := map[int]time.Duration{}, map[int]int{}
	for _, r := range asked {
		if comments[r.change]++; r.waited > 0 {
			longest[r.change] = max(longest[r.change], min(r.waited, maxWait))
		}
	}
	if len(longest) == 0 {
		e.Figures = append(e.Figures, Figure{"–", "waiting", "Not measured: the history does not say when these comments were answered."})
		return e
	}
	var waits []time.Duration
	var avoidable time.Duration
	alone := 0
	for change, wait := range longest {
		if waits = append(waits, wait); comments[change] == past.perChange[change] {
			alone, avoidable = alone+1, avoidable+wait
		}
	}
	slices.Sort(waits)
	median := (waits[(len(waits)-1)/2] + waits[len(waits)/2]) / 2
	e.Figures = append(e.Figures,
		Figure{elapsed(median), "median wait on such a comment", fmt.Sprintf(
			"Measured on %s: from the comment to the author's reply, or else to the merge. A change counts once, by its longest wait, and for %s at most.",
			count(len(waits), "change"), elapsed(maxWait))},
		Figure{elapsed(avoidable), "of waiting for nothing else", fmt.Sprintf(
			"The sum of those waits on the %s where reviewers asked for nothing but these conventions. Nights and weekends count, and a check would have saved only part of it.",
			count(alone, "change"))})
	return e
}
