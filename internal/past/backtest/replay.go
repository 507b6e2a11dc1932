package backtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
)

// A replay is one change, checked as it ended and as each reviewer saw it.
type replay struct {
	past
	final     *revision
	revisions []*revision // the final one first
	comments  []comment
}

// A revision is a change at one commit and under one title.
type revision struct {
	commit, title string
	result        *check.Result
	err           error // why there is no result
}

// A comment is a reviewer's request with the revision that it was made on.
type comment struct {
	*review.Comment
	seen *revision
	// titleOnly says that the history does not name the commit, so only the title is as the reviewer saw it.
	titleOnly bool
}

// replay checks every revision of a change. Its only errors are the context's.
func (b *backtest) replay(ctx context.Context, p past) (*replay, error) {
	r := &replay{past: p}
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
		if rev.err == nil {
			rev.result, rev.err = b.set.Run(ctx, p.describe(*diffs[rev.commit], rev.title, rev == r.final), b.Check)
		}
	}
	return r, ctx.Err()
}

func (r *replay) revision(commit, title string) *revision {
	for _, rev := range r.revisions {
		if rev.commit == commit && rev.title == title {
			return rev
		}
	}
	r.revisions = append(r.revisions, &revision{commit: commit, title: title})
	return r.revisions[len(r.revisions)-1]
}

// Revision returns what a check of a past change would have been given at one of its commits.
func Revision(ctx context.Context, repo *git.Repo, h history.Change, commit string) (*change.Change, error) {
	b, p := backtest{Options: Options{Repo: repo}}, past{Change: h}
	c, err := b.diff(ctx, p, commit)
	if err != nil {
		return nil, err
	}
	return p.describe(*c, h.Title, commit == h.HeadSHA), nil
}

func (b *backtest) diff(ctx context.Context, p past, commit string) (*change.Change, error) {
	if p.landing != nil {
		return p.landing.Change(ctx, b.Repo)
	}
	base, err := b.baseOf(ctx, p, commit)
	if err != nil {
		return nil, err
	}
	return b.Repo.Change(ctx, base, commit)
}

// describe returns what a check of one revision would have been given.
func (p past) describe(c change.Change, title string, final bool) *change.Change {
	if p.landing != nil {
		return &c
	}
	c.Title, c.Description, c.Labels, c.Author = title, p.Description, p.Labels, p.Author
	c.Unknown &^= change.Title | change.Description | change.Labels | change.Author
	for fact, lacking := range map[change.Fact]bool{
		change.Title: c.Title == "", change.Author: p.Author == "",
		// The history has only the last description and labels.
		change.Description: !final, change.Labels: !final || p.Labels == nil,
	} {
		if lacking {
			c.Unknown |= fact
		}
	}
	if p.Forge == gerrit && len(c.Commits) == 1 {
		c.Description, c.Labels = c.Commits[0].Body, nil
		c.Unknown = c.Unknown&^change.Description | change.Labels
	}
	return &c
}

// On Gerrit a change is one commit, which may sit on other open changes. Its message is the description, and labels are votes.
const gerrit = "gerrit"

func (b *backtest) baseOf(ctx context.Context, p past, commit string) (string, error) {
	needed := []string{commit, p.BaseSHA}
	if p.Forge == gerrit {
		needed = needed[:1]
	}
	for _, id := range needed {
		if id == "" {
			return "", errors.New("the history does not name its commits")
		}
		if !b.Repo.Has(ctx, id) {
			return "", fmt.Errorf("commit %.10s is not in this clone", id)
		}
	}
	if p.Forge == gerrit {
		return b.Repo.Resolve(ctx, commit+"^")
	}
	base, err := b.Repo.MergeBase(ctx, p.BaseSHA, commit)
	if err == nil && base == commit {
		return "", fmt.Errorf("commit %.10s is already part of the base that the history names", commit)
	}
	return base, err
}

// An outcome is one convention's part of a check's result.
type outcome struct {
	findings  []check.Finding
	unchecked []check.Skip
	applied   bool   // it had something to look at
	idle      string // otherwise, why not
}

func outcomeOf(result *check.Result, id string) outcome {
	var o outcome
	if result == nil {
		return o
	}
	for _, f := range result.Findings {
		if f.Convention == id {
			o.findings = append(o.findings, f)
		}
	}
	for _, s := range result.Skipped {
		switch {
		case s.Convention != id:
		case s.Code == check.NotApplicable:
			o.idle = s.Reason
		default:
			o.unchecked = append(o.unchecked, s)
		}
	}
	o.applied = len(o.findings)+len(o.unchecked) > 0 || slices.Contains(result.Passed, id)
	return o
}

// blind returns why the outcome says nothing about a file, or "". An empty path stands for any.
func (o outcome) blind(path string) string {
	for _, s := range o.unchecked {
		if s.Path == "" || path == "" || s.Path == path {
			return s.Reason
		}
	}
	return ""
}
