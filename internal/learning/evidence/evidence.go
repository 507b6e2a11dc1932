// Package evidence gathers what a clone and its review history know about a
// convention, and has package graduate prove rules against that.
//
// It rebuilds what a reviewer looked at as a change that rules can run on: from
// the clone where it has the revision, and otherwise from the history's fragments.
package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking/judge"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// Options say where the proof comes from. Only Book and Model are required.
type Options struct {
	Book    *rules.Book
	Repo    *git.Repo // nil outside a repository
	History string    // the path of a review history, or ""
	Types   check.Types
	Model   *llm.Client // it need not be configured

	// Dismissed holds, by convention, the findings that maintainers dismissed and that are not among its examples.
	Dismissed map[string][]graduate.Case

	Progress io.Writer
}

// A Report is the outcome of one run. Its JSON form is `lore graduate --format json`.
type Report struct {
	Version   int                 `json:"version"`
	Proposals []graduate.Proposal `json:"conventions"`
	Notes     []string            `json:"notes"` // what could not be used as proof
	Model     check.Spend         `json:"model"`
}

// Run says for each convention whether it can leave the model. It writes nothing.
func Run(ctx context.Context, conventions []rules.Convention, o Options) (*Report, error) {
	report := &Report{Version: 1, Proposals: []graduate.Proposal{}, Notes: []string{}}
	if len(conventions) == 0 {
		return report, nil
	}
	project, err := o.gather(ctx, conventions)
	if err != nil {
		return nil, err
	}
	report.Notes = append(report.Notes, project.notes...)
	var claims []graduate.Claim
	var places []int
	for i, c := range conventions {
		proposal := graduate.Proposal{}
		if c.Judge == nil {
			proposal, err = graduate.Run(ctx, c, graduate.Record{}, project.options)
		} else {
			claims = append(claims, graduate.Claim{Convention: c, Record: project.record(ctx, c), Stated: true})
			places = append(places, i)
		}
		if err != nil {
			return nil, err
		}
		report.Proposals = append(report.Proposals, proposal)
	}
	if len(claims) > 1 && o.Progress != nil {
		fmt.Fprintf(o.Progress, "Looking for rules for %s.\n", english.Count(len(claims), "convention"))
	}
	proposals, err := graduate.Search(ctx, claims, project.options)
	if err != nil {
		return nil, err
	}
	for k, i := range places {
		report.Proposals[i] = proposals[k]
	}
	if report.Model = o.Model.Spent(); o.Model.Configured() {
		report.Notes = append(report.Notes, o.Model.Notes()...)
	}
	return report, nil
}

// Narrow tightens the rule of a convention that has gained good examples, as [graduate.Narrow] does.
func Narrow(ctx context.Context, c rules.Convention, o Options) (rules.Convention, bool, error) {
	project, err := o.gather(ctx, []rules.Convention{c})
	if err != nil {
		return c, false, err
	}
	return graduate.Narrow(ctx, c, project.record(ctx, c), project.options)
}

func (o Options) gather(ctx context.Context, conventions []rules.Convention) (*project, error) {
	client := func() *llm.Client { return o.Model }
	p := &project{Options: o, options: graduate.Options{
		Check:  check.Options{Exclude: append([]string{rules.Folder}, o.Book.Config.Exclude...), Types: o.Types},
		Others: slices.Clone(o.Book.Conventions),
		Cost:   judge.Judge{Client: client, Estimate: true},
	}}
	if o.Model.Configured() {
		p.options.Check.Judge, p.options.Model = judge.Judge{Client: client}, ruleWriter{o.Model}
	}
	switch err := p.readClone(ctx, time.Time{}); {
	case errors.Is(err, git.ErrUnknownRef) || o.Repo == nil:
		p.notes = append(p.notes, "there are no commits here, so no rule was tried on the project's own code")
	case err != nil:
		return nil, err
	}
	return p, p.readHistory(ctx, conventions)
}
