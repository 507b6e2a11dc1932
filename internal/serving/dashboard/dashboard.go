// Package dashboard is the page behind lore report: a project's conventions and
// what its reviews say about them, as HTML or Markdown from one model.
//
// It calls no model and reads no clock, so the same inputs give the same bytes.
// A figure that its inputs cannot support is left out, with the reason.
package dashboard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Options say what to report on. Only Project and Book are required.
type Options struct {
	Project *checking.Project
	Book    *checking.Rulebook
	History string // the path of a review history

	Types     check.Types
	Estimator check.Judge // prices the model's requests without making them
	HasModel  bool        // a model is configured, so conventions with a judge can run
	Progress  io.Writer
}

// A Page holds everything that either format shows.
type Page struct {
	Project  string
	Basis    string // what was read
	Entries  []*Entry
	hasModel bool

	Typed     Typed
	Cost      Cost
	Drift     Drift
	Effort    Effort
	Unwritten Unwritten
	Stale     Stale
	Reviewers []Reviewer
	Pairs     []Pair
	Notes     []string
}

// A list this short leaves room to show what a row holds.
const shortList = 6

// Build reads the history and the git log, and works out the page.
func Build(ctx context.Context, o Options) (*Page, error) {
	past, err := readReviews(ctx, o.History)
	if err != nil {
		return nil, err
	}
	found, err := discover.Find(ctx, discover.Options{Repo: o.Project.Repo, History: o.History, Existing: o.Book.Conventions, Progress: o.Progress})
	if err != nil {
		return nil, err
	}
	p := &Page{Project: cmp.Or(past.repo, filepath.Base(o.Project.Root)), Basis: past.basis(), hasModel: o.HasModel}
	for _, c := range o.Book.Conventions {
		p.Entries = append(p.Entries, newEntry(c, o.Book, found.Proposals, past))
	}
	slices.SortFunc(p.Entries, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(len(b.asked), len(a.asked)), cmp.Compare(a.ID, b.ID))
	})
	if len(p.Entries) > 0 && len(p.Entries) <= shortList {
		p.Entries[0].Open = true
	}
	live := p.where(func(e *Entry) bool { return e.Status != rules.Retired })

	p.Typed = typed(p.Entries, live, past)
	p.Effort = effort(live, past)
	p.Reviewers, p.Pairs = reviewers(live), pairs(live, past)
	p.Unwritten = unwritten(live, found.Proposals, o.Project, past)
	p.Cost, p.Drift = o.cost(ctx, live), o.drift(ctx, live)
	p.Stale = stale(ctx, o.Project.Repo)
	if o.Book.Starter {
		p.Notes = append(p.Notes, "This project has no conventions of its own, so these are the starter set. `lore init` sets up its own.")
	}
	for _, skip := range o.Book.Missing {
		p.Notes = append(p.Notes, fmt.Sprintf("Left out %s: %s", skip.Convention, skip.Reason))
	}
	if shallow(ctx, o.Project.Repo) {
		p.Notes = append(p.Notes, "The clone is shallow, so drift and cost rest on the few commits that it has. `git fetch --unshallow` gets the rest.")
	}
	return p, ctx.Err()
}

func (o Options) ruleOptions() check.Options {
	return o.Book.Options(checking.Services{Types: o.Types})
}

func (p *Page) where(keep func(*Entry) bool) []*Entry {
	return slices.DeleteFunc(slices.Clone(p.Entries), func(e *Entry) bool { return !keep(e) })
}

func shallow(ctx context.Context, repo *git.Repo) bool {
	if repo == nil {
		return false
	}
	is, _ := repo.Shallow(ctx) // A log that cannot be read is reported where it is needed.
	return is
}
