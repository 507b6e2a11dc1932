package git

import (
	"context"
	"io/fs"
	"slices"
	"sync"

	"github.com/lore/lore/check/change"
)

// Compare adds to a change the comparison of its head with another commit, whose violations are then not the change's.
func (r *Repo) Compare(ctx context.Context, c *change.Change, commit, head string) {
	c.Elsewhere = append(c.Elsewhere, sync.OnceValues(func() (*change.Change, error) {
		other, err := r.Change(ctx, commit, head)
		if err != nil {
			return nil, err
		}
		tip := head
		if head == "" || head == Staged {
			tip = "HEAD"
		}
		ours, err := r.touched(ctx, commit, tip)
		if err != nil {
			return nil, err
		}
		for _, f := range c.Files {
			ours[f.Path], ours[f.OldPath] = true, true
		}
		// What only the other side changed would look as if this one had undone it.
		other.Files = slices.DeleteFunc(other.Files, func(f change.File) bool { return !ours[f.Path] })
		if !slices.ContainsFunc(other.Files, func(f change.File) bool { return f.Status == change.Renamed }) {
			return other, nil
		}
		theirs, err := r.touched(ctx, tip, commit)
		// Two files that each side wrote for itself may only look alike. For a rename, one side must have had both names.
		for i, f := range other.Files {
			_, oldErr := fs.Lstat(c.Base, f.OldPath)
			_, newErr := fs.Lstat(c.Base, f.Path)
			if f.Status == change.Renamed && !ours[f.OldPath] && !theirs[f.Path] && oldErr != nil && newErr != nil {
				other.Files[i] = change.File{Path: f.Path, Status: change.Added}
			}
		}
		return other, err
	}))
}

// touched returns every path that the commits from base to head have changed.
func (r *Repo) touched(ctx context.Context, base, head string) (map[string]bool, error) {
	commits, err := r.Log(ctx, LogOptions{Head: head, Base: base, Files: true})
	paths := map[string]bool{}
	for _, commit := range commits {
		for _, f := range commit.Files {
			paths[f.Path], paths[f.OldPath] = true, true
		}
	}
	return paths, err
}
