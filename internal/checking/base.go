package checking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/git"
)

// findBase returns the commit to compare with, and the target that it is the merge base with.
// The target has a name only if it is a branch.
func findBase(ctx context.Context, repo *git.Repo, request Request) (base string, target git.Branch, err error) {
	head := cmp.Or(request.Head, "HEAD")
	target = git.Branch{Name: branchName(request.Base), Commit: request.Base}
	if request.Base == "" {
		target, err = repo.DefaultBranch(ctx)
	}
	if err == nil {
		base, err = repo.MergeBase(ctx, target.Commit, head)
	}
	if err == nil && request.Head == "" {
		base = duringMerge(ctx, repo, target.Commit, base)
	}
	if err == nil || errors.Is(err, git.ErrAmbiguousRef) {
		return base, target, err
	}

	if _, headErr := repo.Resolve(ctx, head); errors.Is(headErr, git.ErrUnknownRef) && request.Head == "" && request.Base == "" {
		return "", git.Branch{}, nil // Before the first commit, everything is new.
	} else if errors.Is(headErr, git.ErrUnknownRef) && request.Head != "" {
		return "", target, fmt.Errorf("--head %w; fetch it, or see `git branch --all`", headErr)
	} else if headErr != nil {
		return "", target, headErr
	}
	shallow, _ := repo.Shallow(ctx) // If git cannot say, the first error stands.
	switch {
	case shallow:
		base, err = deepen(ctx, repo, &target, head)
		if err != nil && ctx.Err() == nil {
			err = &BaseError{fmt.Sprintf("this shallow clone lacks the merge base, and fetching it failed (%v); "+
				"run `git fetch --unshallow` and fetch the target branch, or clone with full depth", err)}
		}
	case errors.Is(err, git.ErrUnknownRef) && request.Base != "":
		err = fmt.Errorf("--base %w; fetch it, or see `git branch --all`", err)
	case errors.Is(err, git.ErrNoDefaultBranch):
		err = &BaseError{"no default branch was found to compare with; name one with --base, or check the whole tree with --all"}
	case errors.Is(err, git.ErrNoMergeBase):
		err = &BaseError{fmt.Sprintf("%s and %s have no merge base; name the right branch with --base", cmp.Or(request.Base, target.Name), head)}
	}
	return base, target, err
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

// deepen fetches what a shallow clone lacks, with the user's own git credentials. It fills in the target's commit.
func deepen(ctx context.Context, repo *git.Repo, target *git.Branch, head string) (string, error) {
	origin := git.Source{Remote: "origin"}
	if _, err := repo.Resolve(ctx, target.Commit); err != nil {
		ref := cmp.Or(target.Commit, "HEAD")
		if target.Name != "" {
			ref = "refs/heads/" + target.Name
		}
		if target.Commit, err = repo.Fetch(ctx, origin, ref); err != nil {
			return "", err
		}
	}
	return repo.Deepen(ctx, origin, target.Commit, head)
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
