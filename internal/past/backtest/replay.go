package backtest

import (
	"cmp"
	"context"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/past/review"
)

// A replayed is one change, checked as it ended and as each reviewer saw it.
type replayed struct {
	past
	final     *revision
	revisions []*revision // the final one first
	comments  []comment
}

// A revision is a change at one commit and under one title.
type revision struct {
	commit, title string
	outcomes      []replay.Outcome // by convention
	err           error            // why there are none
}

// A comment is a reviewer's request with the revision that it was made on.
type comment struct {
	*review.Comment
	seen *revision
	// titleOnly says that the history does not name the commit, so only the title is as the reviewer saw it.
	titleOnly bool
}

// replay checks every revision of a change. Its only errors are the context's.
func (b *backtest) replay(ctx context.Context, p past) (*replayed, error) {
	r := &replayed{past: p}
	r.final = r.revision(p.HeadSHA, p.Title)
	for _, said := range review.Of(p.Change) {
		thread := p.Threads[slices.IndexFunc(p.Threads, func(t history.Thread) bool { return t.ID == said.Thread })]
		r.comments = append(r.comments, comment{said, r.revision(cmp.Or(thread.Commit, p.HeadSHA), said.Title), thread.Commit == ""})
	}
	if len(p.TitleEdits) > 0 {
		if first := p.TitleEdits[0].From; !slices.ContainsFunc(r.revisions, func(rev *revision) bool { return rev.title == first }) {
			r.revision(p.HeadSHA, first)
		}
	}
	diffs := map[string]*change.Change{} // one commit may have had several titles
	for _, rev := range r.revisions {
		if diffs[rev.commit] == nil {
			diffs[rev.commit], rev.err = b.diff(ctx, p, rev.commit)
		}
		if rev.err != nil {
			continue
		}
		c, run := diffs[rev.commit], b.set.Find
		if p.landing == nil {
			c = landed.Describe(*c, p.Change, rev.title, rev == r.final)
		}
		if rev == r.final {
			run = b.set.Check // Occasions are counted on a change as it ended.
		}
		rev.outcomes, rev.err = run(ctx, c, b.Check)
	}
	return r, ctx.Err()
}

func (r *replayed) revision(commit, title string) *revision {
	for _, rev := range r.revisions {
		if rev.commit == commit && rev.title == title {
			return rev
		}
	}
	r.revisions = append(r.revisions, &revision{commit: commit, title: title})
	return r.revisions[len(r.revisions)-1]
}

func (b *backtest) diff(ctx context.Context, p past, commit string) (*change.Change, error) {
	if p.landing != nil {
		return p.landing.Change(ctx, b.Repo)
	}
	return landed.Diff(ctx, b.Repo, p.Change, commit)
}

// outcome returns what became of the convention at an index. It is empty if the revision could not be replayed.
func (rev *revision) outcome(index int) replay.Outcome {
	if rev.err != nil {
		return replay.Outcome{}
	}
	return rev.outcomes[index]
}
