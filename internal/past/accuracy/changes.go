package accuracy

import (
	"context"
	"fmt"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/rules"
)

// An item is a label with its change.
type item struct {
	Label
	change  *change.Change
	partial bool // the repository lacks its commits, so only its metadata is known
}

func (o Options) items(ctx context.Context, labels []Label) ([]item, error) {
	past, err := o.numbered(ctx, labels)
	if err != nil {
		return nil, err
	}
	items := make([]item, len(labels))
	var problems rules.Problems
	for i, label := range labels {
		items[i].Label = label
		var err error
		if label.Number == 0 {
			items[i].change, err = check.SampleChange(rules.Convention{}, label.Inline, "")
		} else if record := past[label.Number]; record != nil {
			items[i].change, items[i].partial = o.rebuild(ctx, record)
		} else {
			err = fmt.Errorf("change %d is not in %s; run `lore mine`, or give the change inline", label.Number, o.History)
		}
		if err != nil && len(problems) < maxProblems {
			problems = append(problems, rules.Problem{File: o.File, Line: label.Line, Column: 1, Message: err.Error()})
		}
	}
	return items, problems.Err()
}

// numbered reads the history only if a label refers to it.
func (o Options) numbered(ctx context.Context, labels []Label) (map[int]*history.Change, error) {
	past := map[int]*history.Change{}
	for _, label := range labels {
		if label.Number > 0 {
			past[label.Number] = nil
		}
	}
	if len(past) == 0 {
		return past, nil
	}
	err := history.Scan(ctx, o.History, func(c history.Change) error {
		if _, wanted := past[c.Number]; wanted {
			past[c.Number] = &c
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("look up the changes that are given by number (name a history with --history, or run `lore mine`): %w", err)
	}
	return past, nil
}

func (o Options) rebuild(ctx context.Context, record *history.Change) (c *change.Change, partial bool) {
	if o.Repo != nil {
		// A history that was written for labels may name tags. Any failure leaves the change partial, which the report says.
		named := *record
		named.BaseSHA, _ = o.Repo.Resolve(ctx, record.BaseSHA)
		named.HeadSHA, _ = o.Repo.Resolve(ctx, record.HeadSHA)
		c, _ = landed.Diff(ctx, o.Repo, named, named.HeadSHA)
	}
	if partial = c == nil; partial {
		c = change.Between(nil, nil)
	}
	c.Title, c.Description, c.Labels, c.Author = record.Title, record.Description, record.Labels, record.Author
	c.Unknown = change.SourceBranch | change.TargetBranch
	if c.Year = record.Time().Year(); record.Time().IsZero() {
		c.Year, c.Unknown = 0, c.Unknown|change.Year
	}
	return c, partial
}
