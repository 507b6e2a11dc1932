package checking

import (
	"cmp"
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/git"
)

// A Request says what to check. Its zero value is the working tree against the default branch.
type Request struct {
	Base string // compared from its merge base with Head
	Head string // "" is the working tree
	All  bool   // the whole tree, not a change

	// Committing checks the staged files, and not the messages of earlier commits, which a new commit cannot mend.
	Committing bool

	// What the merge request says or will say; nil is not known.
	Title, Description *string
	Labels             []string
}

// An Outcome is a finished check.
type Outcome struct {
	Rulebook *Rulebook
	Change   *change.Change // nil if it could not be had, and then the result is incomplete
	Result   *check.Result
}

// A BaseError says that there is nothing to compare the change with, and how to mend that.
type BaseError struct{ Reason string }

func (e *BaseError) Error() string { return e.Reason }

// Check runs the conventions on disk against a local change.
func (p *Project) Check(ctx context.Context, request Request, services Services) (*Outcome, error) {
	var (
		book    *Rulebook
		loading errgroup.Group // Compiling overlaps with waiting for git.
	)
	loading.Go(func() (err error) {
		book, err = p.Rulebook(ctx)
		return err
	})
	c, changeErr := p.Change(ctx, request)
	if err := loading.Wait(); err != nil {
		return nil, err
	}
	return book.outcome(ctx, c, changeErr, services)
}

// outcome checks a change. If the change could not be had for want of a base, the result is incomplete.
func (b *Rulebook) outcome(ctx context.Context, c *change.Change, changeErr error, services Services) (*Outcome, error) {
	if missing, ok := errors.AsType[*BaseError](changeErr); ok {
		return &Outcome{Rulebook: b, Result: b.unchecked(missing.Reason)}, nil
	}
	if changeErr != nil {
		return nil, changeErr
	}
	result, err := b.Check(ctx, c, services)
	return &Outcome{Rulebook: b, Change: c, Result: result}, err
}

// Change works out the change that a request names.
func (p *Project) Change(ctx context.Context, request Request) (*change.Change, error) {
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	if request.All {
		c, err := repo.All(ctx, request.Head)
		if err == nil {
			request.Describe(c)
		}
		return c, err
	}
	head := request.Head
	if request.Committing {
		head = git.Staged
	} else if head == "" {
		repo.Prepare(ctx)
	}
	var (
		source string
		naming errgroup.Group
	)
	naming.Go(func() (err error) {
		if request.Head == "" || request.Head == "HEAD" {
			source, err = repo.CurrentBranch(ctx)
		}
		return err
	})
	base, target, err := findBase(ctx, repo, request)
	if err = cmp.Or(err, naming.Wait()); err != nil {
		return nil, err
	}
	c, err := repo.Change(ctx, base, head)
	if err != nil {
		return nil, err
	}
	if request.Committing {
		c.Commits = nil
	}
	if tip, err := repo.Resolve(ctx, target.Commit); err == nil && tip != base {
		repo.Compare(ctx, c, tip, head)
	}
	if source != "" && source != target.Name {
		c.SourceBranch, c.Unknown = source, c.Unknown&^change.SourceBranch
	}
	if target.Name != "" {
		c.TargetBranch, c.Unknown = target.Name, c.Unknown&^change.TargetBranch
	}
	request.Describe(c)
	return c, nil
}

// Describe sets the metadata that the request gives.
func (r Request) Describe(c *change.Change) {
	if r.Title != nil {
		c.Title, c.Unknown = *r.Title, c.Unknown&^change.Title
	}
	if r.Description != nil {
		c.Description, c.Unknown = *r.Description, c.Unknown&^change.Description
	}
	if r.Labels != nil {
		c.Labels, c.Unknown = r.Labels, c.Unknown&^change.Labels
	}
}
