package backtest

import (
	"context"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/git"
	"github.com/lore/lore/internal/history"
)

// Revision returns what a check of a past change would have been given at one of its commits.
func Revision(ctx context.Context, repo *git.Repo, h history.Change, commit string) (*change.Change, error) {
	b, p := backtest{Options: Options{Repo: repo}}, past{Change: h}
	c, err := b.diff(ctx, p, commit)
	if err != nil {
		return nil, err
	}
	return p.describe(*c, h.Title, commit == h.HeadSHA), nil
}
