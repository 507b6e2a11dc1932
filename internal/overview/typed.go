package overview

import (
	"fmt"
	"strconv"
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
	maxPeriods = 20
	spanMonths = 6
)

// A calendar cuts a history into periods of a month, a quarter, a half or a year.
type calendar struct {
	months      int
	first, last int
	recent      time.Time // the latest span begins after this
}

func newCalendar(past *reviews) calendar {
	c := calendar{recent: past.last.AddDate(0, -spanMonths, 0)}
	for _, c.months = range []int{1, 3, 6, 12} {
		if c.first, c.last = c.period(past.first), c.period(past.last); c.last-c.first < maxPeriods {
			break
		}
	}
	c.first = max(c.first, c.last-maxPeriods+1)
	return c
}

func (c calendar) period(t time.Time) int {
	return (t.UTC().Year()*12 + int(t.UTC().Month()) - 1) / c.months
}

func (c calendar) name(period int) (label, unit string) {
	year, month := period*c.months/12, period*c.months%12
	switch c.months {
	case 1:
		return fmt.Sprintf("%.3s %d", time.Month(month+1), year), "month"
	case 3:
		return fmt.Sprintf("Q%d %d", month/3+1, year), "quarter"
	case 6:
		return fmt.Sprintf("H%d %d", month/6+1, year), "half-year"
	}
	return strconv.Itoa(year), "year"
}

// tally returns the requests of each period, and the number in the latest span.
func (c calendar) tally(requests []*request) (series Series, recent int) {
	counts := map[int]int{}
	for _, r := range requests {
		if counts[c.period(r.at)]++; r.at.After(c.recent) {
			recent++
		}
	}
	for period := c.first; period <= c.last; period++ {
		label, _ := c.name(period)
		series = append(series, Point{Label: label, Text: number(counts[period]), Value: float64(counts[period]), Latest: period > c.period(c.recent) || period == c.last})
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
	_, unit := c.name(c.last)
	t.Method = "Comments that ask for one of the conventions, by " + unit + "; the first and last may be partial. " +
		"They are matched by their words and code, with no model, so some are missed and some are wrongly counted."

	earliest := c.recent.AddDate(0, -spanMonths, 0)
	var earlier, changes, earlierChanges int
	for _, r := range asked {
		if r.at.After(earliest) && !r.at.After(c.recent) {
			earlier++
		}
	}
	for _, at := range past.changes {
		if at.After(c.recent) {
			changes++
		} else if at.After(earliest) {
			earlierChanges++
		}
	}
	t.Trend = fmt.Sprintf("%s on %s in the history's last %d months", count(t.Recent, "comment"), count(changes, "change"), spanMonths)
	if earlierChanges > 0 {
		t.Trend += fmt.Sprintf(", against %s on %s in the %d before", number(earlier), number(earlierChanges), spanMonths)
	}
	t.Trend += "."
	return t
}
