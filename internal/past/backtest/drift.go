package backtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/rules"
)

// A Trend is how often a convention was broken lately, and before that.
type Trend struct {
	Convention   string     `json:"convention"`
	Earlier      Span       `json:"earlier"`
	Recent       Span       `json:"recent"`
	LastEvidence rules.Date `json:"last_evidence,omitempty"`
	Drifting     bool       `json:"drifting"`
}

// A Span counts the merged changes that had the occasion to break a convention, and those that did.
type Span struct {
	From    rules.Date `json:"from,omitempty"`
	To      rules.Date `json:"to,omitempty"`
	Applied int        `json:"applied"`
	Broke   int        `json:"broke"`
}

func (t Trend) String() string {
	text := fmt.Sprintf("%d of %d changes merged since %s break it, against %d of %d before", t.Recent.Broke, t.Recent.Applied, t.Recent.From, t.Earlier.Broke, t.Earlier.Applied)
	if t.LastEvidence != "" {
		text += "; a reviewer last asked for it on " + string(t.LastEvidence)
	}
	return text
}

// leastBroken is how many recent changes must break a convention before that is a trend.
const leastBroken = 3

// Drift finds the conventions that a project has stopped following. It sets the later half of some
// merged changes, given oldest first, against the earlier, for each mechanical convention that runs.
func Drift(ctx context.Context, conventions []rules.Convention, merged []replay.Past, options check.Options) ([]Trend, error) {
	conventions = slices.DeleteFunc(slices.Clone(conventions), func(c rules.Convention) bool { return !c.Runs() || c.Judge != nil })
	records, err := replay.Run(ctx, conventions, merged, options)
	var trends []Trend
	for k, record := range records {
		t := Trend{Convention: conventions[k].ID}
		for _, o := range record {
			span := &t.Recent
			if o.Index < len(merged)/2 {
				span = &t.Earlier
			}
			span.count(rules.DateOf(merged[o.Index].Time), o)
		}
		for _, e := range conventions[k].Evidence {
			t.LastEvidence = max(t.LastEvidence, e.Date)
		}
		twiceAsOften := t.Recent.Broke*t.Earlier.Applied >= 2*t.Earlier.Broke*t.Recent.Applied
		t.Drifting = t.Recent.Broke >= leastBroken && t.Earlier.Applied > 0 && twiceAsOften
		trends = append(trends, t)
	}
	return trends, err
}

func (s *Span) count(day rules.Date, o replay.Outcome) {
	if !o.Broken() && len(o.Unchecked) > 0 {
		return
	}
	s.From, s.To = cmp.Or(s.From, day), day
	s.Applied++
	if o.Broken() {
		s.Broke++
	}
}
