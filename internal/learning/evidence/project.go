package evidence

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// recentChanges is how many of the last merged changes a rule is replayed on.
const recentChanges = 50

// A change of more files than this is left out: it breaks every rule, and would take most of the time.
const sweeping = 15

// A project is what the clone and the history know.
type project struct {
	Options
	options  graduate.Options
	comments map[thread]*review.Comment // those that the conventions cite
	landed   []landed.Landing           // in step with options.Recent
	notes    []string
}

type thread struct {
	change int
	id     string
}

func (p *project) readHistory(ctx context.Context, conventions []rules.Convention) error {
	cited := map[string]bool{}
	for _, c := range conventions {
		for _, e := range c.Evidence {
			cited[e.Thread] = true
		}
	}
	delete(cited, "")
	if p.History == "" {
		if len(cited) > 0 {
			p.notes = append(p.notes, "there is no review history, so the evidence was not used; run `lore mine`, or give --history")
		}
		return nil
	}
	p.comments = map[thread]*review.Comment{}
	found := map[string]bool{}
	err := history.Scan(ctx, p.History, func(c history.Change) error {
		p.describe(c)
		c.Threads = slices.DeleteFunc(c.Threads, func(t history.Thread) bool { return !cited[t.ID] })
		for _, t := range c.Threads {
			found[t.ID] = true
		}
		for _, r := range review.Of(c) {
			p.comments[thread{r.Change, r.Thread}], p.comments[thread{id: r.Thread}] = r, r
		}
		return nil
	})
	if missing := len(cited) - len(found); missing > 0 {
		p.notes = append(p.notes, fmt.Sprintf("%d of the %d threads that the conventions cite are not in the history", missing, len(cited)))
	}
	return err
}

// describe gives a recent change the title, description and labels that only the history knows.
func (p *project) describe(c history.Change) {
	for i, landing := range p.landed {
		if past := &p.options.Recent[i]; c.State == history.Merged && (landing.SHA == c.HeadSHA || landing.Number == c.Number && c.Number != 0) {
			past.Name = fmt.Sprint("change ", c.Number)
			past.Change.Title, past.Change.Description, past.Change.Labels = c.Title, c.Description, c.Labels
			past.Change.Unknown &^= change.Title | change.Description
			if c.Labels != nil {
				past.Change.Unknown &^= change.Labels
			}
		}
	}
}

// Project returns the default branch and its last changes, as they were before a moment if one is given.
// Outside a repository, or before its first commit, there is nothing to return.
// Those of the changes that are among the reviewed get their descriptions from there.
func Project(ctx context.Context, repo *git.Repo, until time.Time, reviewed ...history.Change) (graduate.Options, error) {
	p := &project{Options: Options{Repo: repo}}
	p.options.Check.Exclude = []string{rules.Folder}
	err := p.readClone(ctx, until)
	if errors.Is(err, git.ErrUnknownRef) {
		err = nil
	}
	for _, c := range reviewed {
		p.describe(c)
	}
	return p.options, err
}

// readClone loads the default branch, or failing that what is checked out, and its last changes.
func (p *project) readClone(ctx context.Context, until time.Time) error {
	if p.Repo == nil {
		return nil
	}
	tip, err := landed.Tip(ctx, p.Repo)
	if err != nil {
		return err
	}
	landings, err := landed.Landings(ctx, p.Repo, git.LogOptions{Head: tip, Until: until, Limit: 2 * recentChanges, Files: true})
	if err != nil || len(landings) == 0 && !until.IsZero() {
		return err
	}
	if !until.IsZero() {
		tip = landings[0].SHA
	}
	if p.options.Tree, err = p.Repo.All(ctx, tip); err != nil {
		return err
	}
	landings = slices.DeleteFunc(landings, func(l landed.Landing) bool { return len(l.Files) > sweeping })
	for _, landing := range landings[:min(len(landings), recentChanges)] {
		ch, err := landing.Change(ctx, p.Repo)
		if err != nil {
			continue // The clone lacks some of its files.
		}
		p.landed, p.options.Recent = append(p.landed, landing), append(p.options.Recent, graduate.Past{Name: landing.SHA[:10], Change: ch})
	}
	return nil
}

// record rebuilds what each reviewer whom a convention cites was looking at.
func (p *project) record(ctx context.Context, c rules.Convention) graduate.Record {
	var cited []*review.Comment
	for _, e := range c.Evidence {
		if r := p.comments[thread{e.Change, e.Thread}]; r != nil && !slices.Contains(cited, r) {
			cited = append(cited, r)
		}
	}
	record := asChecked(ctx, p.Repo, cited)
	record.Dismissed = p.Dismissed[c.ID]
	return record
}
