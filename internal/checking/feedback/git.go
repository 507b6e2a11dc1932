package feedback

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
)

// FromGit returns an [Options.Change] that reads a merge request's revisions
// from a clone, and fetches those that a force push has left on no branch.
func FromGit(repo *git.Repo, from git.Source, m *forge.MergeRequest) func(context.Context, forge.Push) (*change.Change, error) {
	obtain := func(ctx context.Context, id string) error {
		if !cienv.IsCommitID(id) {
			return fmt.Errorf("%q is not a commit id", id)
		}
		if repo.Has(ctx, id) {
			return nil
		}
		_, err := repo.Fetch(ctx, from, id)
		return err
	}
	return func(ctx context.Context, p forge.Push) (*change.Change, error) {
		target, err := cmp.Or(p.Base, m.BaseSHA), obtain(ctx, p.SHA)
		switch {
		case err != nil:
		case target != "":
			err = obtain(ctx, target)
		default:
			target, err = repo.Fetch(ctx, from, "refs/heads/"+m.TargetBranch)
		}
		if err != nil {
			return nil, err
		}
		base, err := repo.Deepen(ctx, from, target, p.SHA)
		if err != nil {
			return nil, err
		}
		if base == p.SHA {
			return nil, errors.New("the target branch has all of it")
		}
		return repo.Change(ctx, base, p.SHA)
	}
}
