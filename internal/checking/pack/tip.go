package pack

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Tip returns the commit that a tag or a branch names in a pack's repository. With no name, it is the default branch's.
func (s Store) Tip(ctx context.Context, p rules.Pack, name string) (string, error) {
	dir, remove, err := disk.Scratch("")
	if err != nil {
		return "", err
	}
	defer remove()
	repo, err := git.InitBare(ctx, dir)
	if err != nil {
		return "", err
	}
	defer repo.Close()
	switch {
	case name == "":
		return s.fetch(ctx, repo, p, "HEAD")
	case strings.HasPrefix(name, "refs/"):
		return s.fetch(ctx, repo, p, name)
	}
	tag, noTag := s.fetch(ctx, repo, p, "refs/tags/"+name)
	branch, noBranch := s.fetch(ctx, repo, p, "refs/heads/"+name)
	switch {
	case noTag != nil && noBranch != nil:
		return "", fmt.Errorf("no tag or branch %q could be fetched: %w", name, noBranch)
	case noTag != nil:
		return branch, nil
	case noBranch == nil && tag != branch:
		return "", errors.New(name + " is both a tag and a branch; write refs/tags/" + name + " or refs/heads/" + name)
	}
	return tag, nil
}
