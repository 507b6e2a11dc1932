// Package replay runs conventions on past changes, through the same engine as a check.
//
// A change counts for a convention only if it had the occasion to break it: a
// rule on the headers of new files is not "kept" by a change that adds no file.
// Each revision is loaded and parsed once for all the conventions. The package
// does no I/O; package landed loads changes from git and from a review history.
package replay

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A Past is a change that can be replayed.
type Past struct {
	Name string // such as #12, or the start of a commit's id
	Time time.Time
	Load func(context.Context) (*change.Change, error)
}

// Loaded returns the past for a change that is in memory already.
func Loaded(name string, c *change.Change) Past {
	return Past{Name: name, Load: func(context.Context) (*change.Change, error) { return c, nil }}
}

// A Record lists the changes that had the occasion to break one convention,
// and those that it could not be checked on, in the order in which they were given.
type Record []Outcome

// Run returns a record for each convention. A change that cannot be loaded counts neither way.
// Without options.Judge, a structural convention's rule runs alone and a judgment convention does not run.
func Run(ctx context.Context, conventions []rules.Convention, pasts []Past, options check.Options) ([]Record, error) {
	set, err := Compile(conventions, options.Judge != nil)
	if err != nil || len(conventions) == 0 {
		return nil, err
	}
	outcomes := make([][]Outcome, len(pasts))
	err = Each(ctx, len(pasts), options, func(ctx context.Context, i int) error {
		c, err := pasts[i].Load(ctx)
		if err != nil {
			return ctx.Err()
		}
		outcomes[i], err = set.Check(ctx, c, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	records := make([]Record, len(conventions))
	for i, ofChange := range outcomes {
		for k, o := range ofChange {
			if o.Occasion || len(o.Unchecked) > 0 {
				o.Index = i
				records[k] = append(records[k], o)
			}
		}
	}
	return records, nil
}

// Each does the work for n changes side by side, and stops at the first error.
func Each(ctx context.Context, n int, options check.Options, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0)) // Much of the time is spent waiting for git.
	if options.Judge != nil {
		group.SetLimit(1) // The budget goes to the first changes, and always to the same ones.
	}
	for i := range n {
		group.Go(func() error { return do(ctx, i) })
	}
	return group.Wait()
}

// Flagged counts the changes that broke the convention.
func (r Record) Flagged() int { return r.count(Outcome.Broken) }

// Unchecked counts the changes that had no finding and could not be checked in full.
func (r Record) Unchecked() int { return len(r) - r.Replayed() }

// Replayed counts the changes that are known to have broken or kept the convention.
func (r Record) Replayed() int {
	return r.count(func(o Outcome) bool { return o.Broken() || len(o.Unchecked) == 0 })
}

// Findings returns the findings of all the changes.
func (r Record) Findings() []check.Finding {
	var findings []check.Finding
	for _, o := range r {
		findings = append(findings, o.Findings...)
	}
	return findings
}

func (r Record) count(counts func(Outcome) bool) int {
	n := 0
	for _, o := range r {
		if counts(o) {
			n++
		}
	}
	return n
}
