// Package drift finds the conventions that a project has stopped following, by
// replaying their rules on its latest merged changes and on those before them.
package drift

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Options say what to replay.
type Options struct {
	Repo        *git.Repo
	Changes     []history.Change // nil stands for the git log
	Conventions []rules.Convention
	Check       check.Options
	Window      int // the most changes in each of the two spans
}

// A Trend is how often a convention was broken lately, and before that.
type Trend struct {
	Convention   string     `json:"convention"`
	Earlier      Span       `json:"earlier"`
	Recent       Span       `json:"recent"`
	LastEvidence rules.Date `json:"last_evidence,omitempty"`
	Drifting     bool       `json:"drifting"`
}

// A Span counts the merged changes that a convention applied to, and those that broke it.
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

// Measure returns a trend for each mechanical convention that runs.
func Measure(ctx context.Context, o Options) ([]Trend, error) {
	conventions := slices.DeleteFunc(slices.Clone(o.Conventions), func(c rules.Convention) bool { return !c.Runs() || c.Judge != nil })
	if len(conventions) == 0 {
		return nil, nil
	}
	set, err := check.Compile(conventions)
	if err != nil {
		return nil, err
	}
	merged, err := o.merged(ctx)
	if err != nil {
		return nil, err
	}
	trends := make([]Trend, len(conventions))
	for i, m := range merged {
		c, err := m.change(ctx)
		if err != nil {
			continue // The clone lacks it, and it counts neither way.
		}
		result, err := set.Run(ctx, c, o.Check)
		if err != nil {
			return nil, err
		}
		for k, convention := range conventions {
			span := &trends[k].Recent
			if i < len(merged)/2 {
				span = &trends[k].Earlier
			}
			span.count(m.day, convention.ID, result)
		}
	}
	for k, c := range conventions {
		t := &trends[k]
		t.Convention = c.ID
		for _, e := range c.Evidence {
			t.LastEvidence = max(t.LastEvidence, e.Date)
		}
		t.Drifting = t.Recent.Broke >= leastBroken && t.Earlier.Applied > 0 && t.Recent.Broke*t.Earlier.Applied >= 2*t.Earlier.Broke*t.Recent.Applied
	}
	return trends, ctx.Err()
}

func (s *Span) count(day rules.Date, id string, result *check.Result) {
	broke := slices.ContainsFunc(result.Findings, func(f check.Finding) bool { return f.Convention == id })
	if !broke && !slices.Contains(result.Passed, id) {
		return
	}
	if s.From, s.To, s.Applied = cmp.Or(s.From, day), day, s.Applied+1; broke {
		s.Broke++
	}
}

// A past is a merged change that can be replayed.
type past struct {
	day    rules.Date
	change func(context.Context) (*change.Change, error)
}

// merged returns the changes of both spans, oldest first.
func (o Options) merged(ctx context.Context) ([]past, error) {
	var list []past
	for _, h := range history.LastMerged(o.Changes, 2*o.Window) {
		list = append(list, past{rules.DateOf(h.Time()), func(ctx context.Context) (*change.Change, error) { return backtest.Revision(ctx, o.Repo, h, h.HeadSHA) }})
	}
	if o.Changes != nil {
		return list, nil
	}
	tip, err := backtest.Tip(ctx, o.Repo)
	if err != nil {
		return nil, err
	}
	landings, err := backtest.Landings(ctx, o.Repo, git.LogOptions{Head: tip, Limit: 2 * o.Window})
	for _, l := range slices.Backward(landings) {
		list = append(list, past{rules.DateOf(l.CommitDate), func(ctx context.Context) (*change.Change, error) { return l.Change(ctx, o.Repo) }})
	}
	return list, err
}
