package backtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// A past is one closed change. One from the log has a landing and no threads.
type past struct {
	history.Change
	landing *landed.Landing
}

func (p past) name() string { return landed.Name(p.Number, p.HeadSHA) }

// choose returns the changes of the whole backtest, newest first.
func (b *backtest) choose(ctx context.Context) ([]past, error) {
	read := b.readLog
	if b.History != "" {
		read = b.readHistory
	}
	pasts, err := read(ctx)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(pasts, func(a, b past) int { return b.Time().Compare(a.Time()) })
	if b.Limit > 0 && len(pasts) > b.Limit {
		b.result.Older, pasts = len(pasts)-b.Limit, pasts[:b.Limit]
	}
	return pasts, nil
}

func (b *backtest) inRange(t time.Time) bool {
	return !t.Before(b.Since) && (b.Until.IsZero() || t.Before(b.Until))
}

func (b *backtest) readLog(ctx context.Context) ([]past, error) {
	landings, err := landed.Landings(ctx, b.Repo, git.LogOptions{Head: b.tip})
	var pasts []past
	for _, l := range landings {
		if b.inRange(l.CommitDate) {
			c := history.Change{Number: l.Number, State: history.Merged, MergedAt: l.CommitDate, HeadSHA: l.SHA}
			pasts = append(pasts, past{c, &l})
		}
	}
	return pasts, err
}

func (b *backtest) readHistory(ctx context.Context) ([]past, error) {
	var pasts []past
	present := map[threadKey]bool{}
	err := history.Scan(ctx, b.History, func(c history.Change) error {
		for _, t := range c.Threads {
			present[threadKey{c.Number, t.ID}], present[threadKey{0, t.ID}] = true, true
		}
		if b.inRange(c.Time()) {
			pasts = append(pasts, past{Change: c})
		}
		return nil
	})
	if err != nil || !b.Shard.first() {
		return pasts, err
	}
	for i, c := range b.conventions {
		for _, e := range c.Evidence {
			at, undated := time.Parse(time.DateOnly, string(e.Date))
			if !present[keyOf(e)] && (undated != nil || b.inRange(at)) {
				b.result.Conventions[i].Untested.add(Sample{
					Change: past{Change: history.Change{Number: e.Change}}.name(), Date: string(e.Date), URL: e.URL,
					Thread: e.Thread, Reviewer: e.Reviewer, Quote: e.Quote, Reason: "the history does not have this thread",
				})
			}
		}
	}
	return pasts, nil
}

// A threadKey names a thread. Evidence may leave the change out, and then it is 0.
type threadKey struct {
	change int
	thread string
}

func keyOf(e rules.Evidence) threadKey { return threadKey{e.Change, e.Thread} }

// A Shard is part Part, counted from 1, of Of. The zero value is the whole.
type Shard struct {
	Part int `json:"part"`
	Of   int `json:"of"`
}

const maxShards = 10_000

// ParseShard reads K/N.
func ParseShard(text string) (Shard, error) {
	k, n, _ := strings.Cut(text, "/")
	part, partErr := strconv.Atoi(k)
	of, ofErr := strconv.Atoi(n)
	if s := (Shard{part, of}); cmp.Or(partErr, ofErr) == nil && s.valid() {
		return s, nil
	}
	return Shard{}, fmt.Errorf("want K/N with K from 1 to N and N at most %d, such as 2/4", maxShards)
}

func (s Shard) valid() bool { return 1 <= s.Part && s.Part <= s.Of && s.Of <= maxShards }

// first reports whether the shard also does the work that belongs to no change.
func (s Shard) first() bool { return s.Part <= 1 }

// of deals the changes out in turn, so that every shard gets its share of the busy years.
func (s Shard) of(pasts []past) []past {
	var own []past
	for i := max(s.Part, 1) - 1; i < len(pasts); i += max(s.Of, 1) {
		own = append(own, pasts[i])
	}
	return own
}
