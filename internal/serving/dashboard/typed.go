package dashboard

import (
	"fmt"
	"time"
)

// Typed is how often reviewers still type what the conventions say.
type Typed struct {
	Series Series
	Recent int    // the comments of the latest span
	Trend  string // that span against the one before
	Method string
	Empty  string // why there is no chart
}

const (
	maxPeriods = 16
	spanDays   = 180
)

// A calendar cuts a history into equal periods. It counts back from the end,
// since a last period that had only begun would look like a fall.
type calendar struct {
	end           time.Time
	days, periods int
}

func newCalendar(past *reviews) calendar {
	c := calendar{end: past.last}
	for _, c.days = range []int{30, 90, spanDays} {
		if c.periods = c.age(past.first)/c.days + 1; c.periods <= maxPeriods {
			break
		}
	}
	c.periods = min(c.periods, maxPeriods)
	return c
}

// age is in whole days before the end. An unknown time is centuries old.
func (c calendar) age(t time.Time) int { return int(c.end.Sub(t) / day) }

// tally returns the requests of each period, and the number in the latest span.
func (c calendar) tally(requests []*request) (series Series, recent int) {
	counts := map[int]int{}
	for _, r := range requests {
		if counts[c.age(r.at)/c.days]++; c.age(r.at) < spanDays {
			recent++
		}
	}
	for back := c.periods - 1; back >= 0; back-- {
		series = append(series, Point{
			Label: c.end.AddDate(0, 0, -back*c.days).Format("Jan 2006"), Latest: back*c.days < spanDays,
			Text: number(counts[back]), Value: float64(counts[back]),
		})
	}
	return series, recent
}

// typed gives every entry its own series, and sums up the live ones.
func typed(entries, live []*Entry, past *reviews) Typed {
	if past.last.IsZero() && len(past.changes) > 0 {
		return Typed{Empty: "The history has no dates."}
	}
	c, asked := newCalendar(past), askedFor(live)
	for _, e := range entries {
		if len(e.asked) > 0 {
			e.Typed, e.Recent = c.tally(e.asked)
		}
	}
	if len(asked) == 0 {
		return Typed{Empty: past.silence()}
	}
	var t Typed
	t.Series, t.Recent = c.tally(asked)
	t.Method = fmt.Sprintf("Comments that ask for one of the conventions, per %d days up to the month named. "+
		"They are matched by their words and code, so some are missed and some wrongly counted.", c.days)

	comments, changes := map[int]int{}, map[int]int{} // by spans before the latest
	for _, r := range asked {
		comments[c.age(r.at)/spanDays]++
	}
	for _, at := range past.changes {
		changes[c.age(at)/spanDays]++
	}
	rate := func(span int) float64 { return 100 * float64(comments[span]) / float64(changes[span]) }
	t.Trend = fmt.Sprintf("%s on %s in the history's last %d days", count(t.Recent, "comment"), count(changes[0], "change"), spanDays)
	if changes[0] > 0 && changes[1] > 0 {
		t.Trend += fmt.Sprintf(": %.0f per 100 changes, against %.0f in the %d days before", rate(0), rate(1), spanDays)
	}
	t.Trend += "."
	return t
}
