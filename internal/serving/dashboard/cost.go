package dashboard

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Cost is the estimated cost of the model on one change, as conventions graduated.
type Cost struct {
	Series      Series
	Now, Before float64
	Unknown     bool // a convention that runs could not be priced
	Summary     string
	Method      string
}

func (o Options) cost(ctx context.Context, live []*Entry) Cost {
	var (
		c                         Cost
		changes                   []*change.Change
		judged, waiting, unpriced int
		pending                   float64
		graduated                 []*Entry
	)
	if slices.ContainsFunc(live, func(e *Entry) bool { return e.Judge != nil }) {
		changes = o.latestChanges(ctx)
	}
	for _, e := range live {
		if e.Runs() && e.Rule != nil && e.Scorecard != nil && (e.Scorecard.SavedUSD > 0 || e.Scorecard.Asked != "") {
			e.graduated = cmp.Or(e.graduated, o.graduationDay(ctx, e))
			graduated = append(graduated, e)
		}
		if e.Judge == nil || e.Muted != "" {
			continue
		}
		usd, known := o.price(ctx, e.Convention, changes)
		if known {
			e.note("model cost", "about "+dollars(usd)+" a change")
		}
		switch {
		case e.Runs() && !known:
			unpriced++
		case e.Runs():
			judged, c.Now = judged+1, c.Now+usd
		case known:
			waiting, pending = waiting+1, pending+usd
		}
	}
	c.Before, c.Series = steps(c.Now, graduated)

	switch c.Unknown = unpriced > 0; {
	case c.Unknown:
		c.Series = nil
		c.Summary = fmt.Sprintf("The cost of %s is unknown: there is no recent change or example to estimate it on, or the model has no price under `model.prices`.", count(unpriced, "convention"))
	case len(graduated) > 0 && c.Before == c.Now:
		c.Series = nil
		c.Summary = fmt.Sprintf("About %s. Graduating %s left no saving on record.", dollars(c.Now), count(len(graduated), "convention"))
	case len(graduated) > 0:
		c.Summary = fmt.Sprintf("Graduating %s took it from about %s to %s.", count(len(graduated), "convention"), dollars(c.Before), dollars(c.Now))
	case judged > 0:
		c.Summary = fmt.Sprintf("About %s, for %s. None has graduated yet; `lore graduate` looks for rules.", dollars(c.Now), count(judged, "convention"))
	default:
		c.Summary = "No convention that runs uses the model or has graduated from it."
	}
	if waiting > 0 {
		c.Summary += fmt.Sprintf(" Accepting %s that would use the model adds about %s.", count(waiting, "proposal"), dollars(pending))
	}
	if len(c.Series) > 0 || judged+waiting > 0 {
		c.Method = fmt.Sprintf("An estimate from the size of the requests, not a bill: each of today's conventions is priced alone, on the last %d changes "+
			"or else on its examples.", replay.PricedChanges)
	}
	if len(c.Series) > 0 {
		c.Method += " A step is the saving on a scorecard."
	}
	return c
}

// steps works back from today's cost, by a column for each day on which something graduated.
func steps(now float64, graduated []*Entry) (before float64, series Series) {
	saved, days := map[string]float64{}, []string{}
	for _, e := range graduated {
		label := cmp.Or(string(e.graduated), "now") // Not committed yet; it sorts after the dates.
		saved[label], days = saved[label]+e.Scorecard.SavedUSD, append(days, label)
	}
	slices.Sort(days)
	before = now
	for _, label := range slices.Backward(slices.Compact(days)) {
		series = append(series, Point{Label: label, Value: before, Text: dollars(before), Latest: len(series) == 0})
		before += saved[label]
	}
	if len(series) > 0 {
		series = append(series, Point{Label: "before", Value: before, Text: dollars(before)})
	}
	slices.Reverse(series)
	return before, series
}

// graduationDay returns the day of the commit that gave a convention's file its scorecard, or "".
func (o Options) graduationDay(ctx context.Context, e *Entry) rules.Date {
	repo := o.Project.Repo
	if repo == nil || e.Origin.Pack != "" || shallow(ctx, repo) { // A shallow clone's first commit seems to add every file.
		return ""
	}
	file := filepath.Join(o.Project.Dir, "conventions", filepath.Base(e.Origin.File))
	out, err := repo.Output(ctx, "log", "-1", "--format=%cs", "--no-patch", "--no-textconv", "-G^scorecard:", "--", file)
	if err != nil { // The folder may be outside the repository.
		return ""
	}
	return rules.Date(strings.TrimSpace(string(out)))
}

// latestChanges returns those of the default branch's last changes that can be read. Drift reports a log that cannot.
func (o Options) latestChanges(ctx context.Context) []*change.Change {
	repo := o.Project.Repo
	if repo == nil {
		return nil
	}
	pasts, _ := landed.Recent(ctx, repo, git.LogOptions{Limit: replay.PricedChanges})
	var changes []*change.Change
	for _, past := range pasts {
		if c, err := past.Load(ctx); err == nil {
			changes = append(changes, c)
		}
	}
	return changes
}

func (o Options) price(ctx context.Context, c rules.Convention, changes []*change.Change) (usd float64, known bool) {
	options := o.ruleOptions()
	options.Judge = o.Estimator
	return replay.Cost(ctx, c, changes, options)
}
