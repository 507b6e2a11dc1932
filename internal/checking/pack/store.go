package pack

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

const fetchDeadline = 2 * time.Minute

// A Store fetches packs from git and keeps them.
type Store struct {
	// Dir is the cache. It must be out of a change's reach; with none, nothing is kept.
	Dir string
	// Authorize, if set, gives the credentials to try for a URL that git's own do not open.
	Authorize func(url string) git.Source
}

// Load returns the conventions of a pack that is pinned to a commit, as [Read] does.
func (s Store) Load(ctx context.Context, p rules.Pack) ([]rules.Convention, error) {
	kept := filepath.Join(s.Dir, "packs", fmt.Sprintf("%.16x", sha256.Sum256([]byte(p.Git+"\n"+p.Commit))))
	if _, err := os.Stat(kept); err == nil && s.Dir != "" {
		if conventions, err := s.read(ctx, kept, p, false); err == nil {
			return conventions, nil
		}
		_ = os.RemoveAll(kept) // It may be damaged; if it stays, the fresh copy is used all the same.
	}
	// Fetching beside the cache and renaming means that no run sees half a pack.
	beside := filepath.Dir(kept)
	if s.Dir == "" || os.MkdirAll(beside, 0o700) != nil {
		beside = ""
	}
	fresh, remove, err := disk.Scratch(beside)
	if err != nil {
		return nil, err
	}
	defer remove()
	conventions, err := s.read(ctx, fresh, p, true)
	if err == nil && beside != "" {
		_ = os.Rename(fresh, kept) // Another run may have been first.
	}
	return conventions, err
}

func (s Store) read(ctx context.Context, dir string, p rules.Pack, fetch bool) ([]rules.Convention, error) {
	repo, err := git.InitBare(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	if fetch {
		if _, err := s.fetch(ctx, repo, p, p.Commit); err != nil {
			return nil, err
		}
	}
	return Read(repo.Tree(ctx, p.Commit), p)
}

// fetch brings in a full ref or a commit of a pack's repository, and returns its commit.
func (s Store) fetch(ctx context.Context, repo *git.Repo, p rules.Pack, ref string) (string, error) {
	commit, err := repo.Fetch(ctx, git.Source{Remote: p.Git, Timeout: fetchDeadline}, ref)
	if errors.Is(err, context.DeadlineExceeded) { // Credentials would not help.
		return "", fmt.Errorf("its server gave no answer in %s", fetchDeadline)
	}
	if err == nil || s.Authorize == nil {
		return commit, err
	}
	if from := s.Authorize(p.Git); from.Header != "" {
		from.Remote, from.Timeout = p.Git, fetchDeadline
		return repo.Fetch(ctx, from, ref)
	}
	return "", err
}
