package dashboard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lore/lore/rules"
)

// Figures are the four numbers at the top of the page.
func (p *Page) Figures() []Figure {
	running := len(p.where(p.checked))
	free := len(p.where(func(e *Entry) bool { return p.checked(e) && e.Judge == nil }))
	conventions := Figure{fmt.Sprintf("%d of %d", running, len(p.Entries)), "conventions are checked", fmt.Sprintf("%d by a rule alone", free)}
	if running == 0 {
		conventions.Detail = "none runs yet"
	}
	typed := Figure{"–", "comments still typed", "nothing to count"}
	if p.Typed.Empty == "" {
		typed.Value, typed.Detail = number(p.Typed.Recent), fmt.Sprintf("in the history's last %d days", spanDays)
	}
	work := Figure{"–", "of review work in all", "nothing to count"}
	if p.Effort.Empty == "" {
		work.Value, work.Detail = hours(p.Effort.Work), "assuming "+hours(toWrite+toMend)+" a comment"
	}
	cost := Figure{dollars(p.Cost.Now), "model cost per change", "estimated"}
	if p.Cost.Unknown {
		cost.Value, cost.Detail = "–", "could not be estimated"
	} else if p.Cost.Before > p.Cost.Now {
		cost.Detail = "estimated, down from " + dollars(p.Cost.Before)
	}
	return []Figure{conventions, typed, work, cost}
}

// checked reports whether a check would decide a convention. One with a judge is skipped where there is no model.
func (p *Page) checked(e *Entry) bool {
	return e.Runs() && e.Muted == "" && (e.Judge == nil || p.hasModel)
}

// A Concern is something that a maintainer could act on.
type Concern struct {
	Label, Text string
	IDs         []string
	More        int // the conventions that IDs leaves out
	Urgent      bool
}

// maxNamed is how many conventions one concern names.
const maxNamed = 3

// Concerns are what needs a look, the most pressing first.
func (p *Page) Concerns() []Concern {
	var list []Concern
	add := func(c Concern, keep func(*Entry) bool) {
		entries := p.where(keep)
		slices.SortStableFunc(entries, func(a, b *Entry) int { return cmp.Compare(b.Recent, a.Recent) })
		for _, e := range entries[:min(len(entries), maxNamed)] {
			c.IDs = append(c.IDs, e.ID)
		}
		if c.More = len(entries) - len(c.IDs); len(entries) > 0 {
			c.Label = fmt.Sprintf("%d %s", len(entries), c.Label)
			list = append(list, c)
		}
	}
	add(Concern{Label: "drifting", Text: "Merged changes break these more than they did. Enforce or retire:", Urgent: true},
		func(e *Entry) bool { return e.Drifting })
	add(Concern{Label: "muted", Text: "Dismissed so often that they went quiet. Narrow or retire:", Urgent: true},
		func(e *Entry) bool { return e.Muted != "" })
	add(Concern{Label: "without a model", Text: "Skipped, since no model is configured here. Graduate them, or set a key:"},
		func(e *Entry) bool { return e.Runs() && e.Muted == "" && !p.checked(e) })
	add(Concern{Label: "proposed", Text: "Not checked until someone accepts them:"},
		func(e *Entry) bool { return e.Status == rules.Proposed })
	add(Concern{Label: "still typed", Text: fmt.Sprintf("Checked now, and asked for by hand in the last %d days:", spanDays)},
		func(e *Entry) bool { return p.checked(e) && e.Recent > 0 })
	return list
}
