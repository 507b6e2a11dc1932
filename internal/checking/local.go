package checking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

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

	// Committing leaves out what a commit that is being made cannot mend or does not hold:
	// the messages of earlier commits, and untracked files.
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
		outcome Outcome
		loading errgroup.Group // Compiling overlaps with waiting for git.
	)
	loading.Go(func() (err error) {
		outcome.Rulebook, err = p.Rulebook(ctx)
		return err
	})
	c, changeErr := p.Change(ctx, request)
	if err := loading.Wait(); err != nil {
		return nil, err
	}
	if missing, ok := errors.AsType[*BaseError](changeErr); ok {
		outcome.Result = outcome.Rulebook.unchecked(missing.Reason)
		return &outcome, nil
	}
	if changeErr != nil {
		return nil, changeErr
	}
	var err error
	outcome.Change = c
	outcome.Result, err = outcome.Rulebook.Check(ctx, c, services)
	return &outcome, err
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
	if request.Head == "" {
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
	c, err := repo.Change(ctx, base, request.Head)
	if err != nil {
		return nil, err
	}
	if request.Committing {
		out, err := repo.Output(ctx, "ls-files", "-z", "--others", "--exclude-standard")
		if err != nil {
			return nil, err
		}
		untracked := slices.Sorted(strings.SplitSeq(string(out), "\x00"))
		c.Commits, c.Files = nil, slices.DeleteFunc(c.Files, func(f change.File) bool {
			_, found := slices.BinarySearch(untracked, f.Path)
			return found
		})
	}
	if source != "" && source != target {
		c.SourceBranch, c.Unknown = source, c.Unknown&^change.SourceBranch
	}
	if target != "" {
		c.TargetBranch, c.Unknown = target, c.Unknown&^change.TargetBranch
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

// findBase returns the commit to compare with, and the name of its branch if it has one.
func findBase(ctx context.Context, repo *git.Repo, request Request) (commit, branch string, err error) {
	head, base := cmp.Or(request.Head, "HEAD"), request.Base
	if branch = branchName(base); base == "" {
		var found git.Branch
		found, err = repo.DefaultBranch(ctx)
		base, branch = found.Commit, found.Name
	}
	if err == nil {
		if commit, err = repo.MergeBase(ctx, base, head); err == nil {
			if request.Head == "" {
				commit = duringMerge(ctx, repo, base, commit)
			}
			return commit, branch, nil
		}
	}

	if _, headErr := repo.Resolve(ctx, head); errors.Is(headErr, git.ErrUnknownRef) && request.Head == "" && request.Base == "" {
		return "", "", nil // Before the first commit, everything is new.
	} else if errors.Is(headErr, git.ErrUnknownRef) && request.Head != "" {
		return "", "", fmt.Errorf("--head %w; fetch it, or see `git branch --all`", headErr)
	} else if headErr != nil {
		return "", "", headErr
	}
	shallow, _ := repo.Shallow(ctx) // If git cannot say, the first error stands.
	switch {
	case shallow:
		if commit, err = deepen(ctx, repo, base, branch, head); err != nil && ctx.Err() == nil {
			err = &BaseError{fmt.Sprintf("this shallow clone lacks the merge base, and fetching it failed (%v); "+
				"run `git fetch --unshallow` and fetch the target branch, or clone with full depth", err)}
		}
	case errors.Is(err, git.ErrUnknownRef) && request.Base != "":
		err = fmt.Errorf("--base %w; fetch it, or see `git branch --all`", err)
	case errors.Is(err, git.ErrNoDefaultBranch):
		err = &BaseError{"no default branch was found to compare with; name one with --base, or check the whole tree with --all"}
	case errors.Is(err, git.ErrNoMergeBase):
		err = &BaseError{fmt.Sprintf("%s and %s have no merge base; name the right branch with --base", cmp.Or(request.Base, branch), head)}
	}
	return commit, branch, err
}

// duringMerge moves a merge base on to where it will be once a merge under way is committed.
// The working tree already holds what that brings in from the target.
func duringMerge(ctx context.Context, repo *git.Repo, target, base string) string {
	if merging, err := repo.Resolve(ctx, "MERGE_HEAD"); err == nil {
		if out, err := repo.Output(ctx, "merge-base", "--end-of-options", target, "HEAD", merging); err == nil {
			return strings.TrimSpace(string(out))
		}
	}
	return base
}

// deepen fetches what a shallow clone lacks, with the user's own git credentials.
func deepen(ctx context.Context, repo *git.Repo, base, branch, head string) (string, error) {
	origin := git.Source{Remote: "origin"}
	target, err := repo.Resolve(ctx, base)
	if err != nil {
		ref := cmp.Or(base, "HEAD")
		if branch != "" {
			ref = "refs/heads/" + branch
		}
		if target, err = repo.Fetch(ctx, origin, ref); err != nil {
			return "", err
		}
	}
	if head, err = repo.Resolve(ctx, head); err != nil {
		return "", err
	}
	return repo.Deepen(ctx, origin, target, head)
}

// branchName returns the branch that a ref such as origin/main names, or "" for a commit.
func branchName(ref string) string {
	isCommit := len(ref) >= 7 && strings.Trim(ref, "0123456789abcdef") == ""
	if isCommit || strings.ContainsAny(ref, "^~@:") || strings.HasSuffix(ref, "HEAD") {
		return ""
	}
	for _, prefix := range []string{"refs/heads/", "refs/remotes/", "origin/", "upstream/"} {
		ref = strings.TrimPrefix(ref, prefix)
	}
	return ref
}
