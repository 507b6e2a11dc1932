package discover

import (
	"context"
	"slices"
	"strconv"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

const (
	replays       = 50 // the last merged changes that the rules are run on
	fewestReplays = 10 // fewer are no sample
	sweeping      = 15 // a change of more files would take most of the time
)

// A record is how often a rule would have fired on what the project merged.
type record struct{ replayed, flagged, unchecked int }

// replay returns the record of each topic's rule. It is empty where there is no rule, or no log to try it on.
func (d *discovery) replay(ctx context.Context, topics []review.Topic) ([]record, error) {
	var ruled []rules.Convention
	for i, t := range topics {
		if c := t.Convention; c.Rule != nil {
			c.ID, c.Judge = strconv.Itoa(i), nil // Ids are not yet unique.
			ruled = append(ruled, c)
		}
	}
	records := make([]record, len(topics))
	set, err := check.Compile(ruled)
	if err != nil || len(ruled) == 0 {
		return records, err
	}
	for _, landing := range d.lastMerged(ctx) {
		merged, err := landing.Change(ctx, d.Repo)
		if err != nil {
			continue // The clone lacks some of its files.
		}
		result, err := set.Run(ctx, merged, check.Options{})
		if err != nil {
			return nil, err
		}
		for _, c := range ruled {
			i, _ := strconv.Atoi(c.ID) // Numbered above.
			switch {
			case slices.ContainsFunc(result.Findings, func(f check.Finding) bool { return f.Convention == c.ID }):
				records[i].replayed++
				records[i].flagged++
			case slices.Contains(result.Passed, c.ID):
				records[i].replayed++
			case slices.ContainsFunc(result.Skipped, func(s check.Skip) bool { return s.Convention == c.ID && s.Code == check.CouldNotCheck }):
				records[i].unchecked++
			}
		}
	}
	for i, r := range records {
		// A rule that needs types is unchecked wherever it has a candidate, so the rest would flatter it.
		if r.unchecked > r.flagged {
			records[i] = record{}
		}
	}
	return records, ctx.Err()
}

func (d *discovery) lastMerged(ctx context.Context) []landed.Landing {
	if d.Repo == nil {
		return nil
	}
	// The habits note a log that cannot be read.
	tip, _ := landed.Tip(ctx, d.Repo)
	landings, _ := landed.Landings(ctx, d.Repo, git.LogOptions{Head: tip, Until: d.Until, Limit: 2 * replays, Files: true})
	landings = slices.DeleteFunc(landings, func(l landed.Landing) bool { return len(l.Files) > sweeping })
	return landings[:min(len(landings), replays)]
}

// temper keeps a rule from being stricter than the project is. One that merged
// changes still break does not block, and where a quarter of them do, a model
// must tell which findings matter.
func temper(t review.Topic, r record) review.Topic {
	c := &t.Convention
	if c.Tier() != rules.Mechanical {
		return t
	}
	if r.replayed >= fewestReplays {
		t.Noisy = 4*r.flagged > r.replayed
	}
	switch {
	case t.Noisy:
		c.Judge, c.Severity = review.Judge(c.Summary, t.For), ""
		if c.Rule.OnFiles() {
			c.Judge.Sees = nil
		}
	case r.flagged > 0 && c.EffectiveSeverity() == rules.Error:
		c.Severity = rules.Warning
	}
	return t
}
