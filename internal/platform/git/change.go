package git

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check/change"
)

// unknown is what a change lacks until its commits, or the caller, supply it.
const unknown = change.Title | change.Description | change.Labels | change.Author |
	change.SourceBranch | change.TargetBranch | change.Year

// Change returns what turns base into head. Base is a commit, usually a merge
// base, or "" for the empty tree. Head is a ref, or "" for the working tree with
// its staged, unstaged and untracked files.
//
// Author and Year are those of the newest commit, and unknown if there is none.
// A binary file has no hunks. A file that cannot be compared, because a side is
// too large or missing, has one nominal hunk, and reading it at Head says why.
func (r *Repo) Change(ctx context.Context, base, head string) (_ *change.Change, err error) {
	var disk *survey
	if head == "" {
		if r.work == nil {
			return nil, errBare
		}
		disk = r.survey(ctx)
	}
	if base != "" {
		if base, err = r.Resolve(ctx, base); err != nil {
			return nil, err
		}
	}
	tip, err := r.Resolve(ctx, cmp.Or(head, "HEAD"))
	if unborn := head == "" && errors.Is(err, ErrUnknownRef); err != nil && !unborn {
		return nil, err
	}
	if head != "" {
		head = tip
	}

	var (
		deltas    []delta
		untracked []change.File
		commits   []Commit
	)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		deltas, err = r.diff(groupCtx, cmp.Or(base, r.emptyTree), head, disk)
		return err
	})
	if disk != nil {
		group.Go(func() (err error) {
			untracked, err = disk.untracked()
			return err
		})
	}
	if tip != "" && tip != base {
		group.Go(func() (err error) {
			commits, err = r.Log(groupCtx, LogOptions{Head: tip, Base: base})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	before, after := r.side(ctx, base), r.head(ctx, head)
	c := &change.Change{Base: before, Head: after, Unknown: unknown}
	if c.Files, err = r.complete(ctx, before, after, withUntracked(deltas, untracked)); err != nil {
		return nil, err
	}
	for _, commit := range slices.Backward(commits) {
		c.Commits = append(c.Commits, commit.Commit)
		c.Author, c.Year = commit.Author, commit.AuthorDate.Year()
		c.Unknown &^= change.Author | change.Year
	}
	return c, nil
}

// All returns the change that adds every file of head, or of the working tree
// if head is "". It has no commits and no metadata.
func (r *Repo) All(ctx context.Context, head string) (_ *change.Change, err error) {
	c := &change.Change{All: true, Base: r.Tree(ctx, ""), Head: r.head(ctx, head), Unknown: unknown}
	if head == "" {
		c.Files, err = r.onDisk(ctx, "--cached", "--others")
	} else if _, err = r.Resolve(ctx, head); err == nil {
		err = fs.WalkDir(c.Head, ".", func(path string, d fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			info, _ := d.Info()
			if m := info.(entryInfo).mode; m.kind() != modeTree {
				c.Files = append(c.Files, change.File{Path: path, Status: change.Added, Special: m.special()})
			}
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(c.Files, byPath)
	return c, nil
}

func (r *Repo) side(ctx context.Context, commit string) files {
	return files{store: r.tree(ctx, commit), unreadable: map[string]error{}}
}

func (r *Repo) head(ctx context.Context, head string) files {
	if head == "" {
		return files{store: workTree{r.work}, unreadable: map[string]error{}}
	}
	return r.side(ctx, head)
}

// withUntracked adds the untracked files, which the patch knows nothing of.
func withUntracked(deltas []delta, untracked []change.File) []delta {
	deleted := map[string]int{}
	for i, d := range deltas {
		if d.Status == change.Deleted {
			deleted[d.Path] = i
		}
	}
	for _, f := range untracked {
		if i, ok := deleted[f.Path]; ok { // After git rm --cached, the file is still there.
			deltas[i].Status, deltas[i].Special, deltas[i].binary = change.Modified, f.Special, true
			continue
		}
		deltas = append(deltas, delta{File: f})
	}
	return deltas
}

// complete gives every file its hunks and counts.
func (r *Repo) complete(ctx context.Context, base, head files, deltas []delta) ([]change.File, error) {
	rest := comparison{repo: r, base: base, head: head}
	defer rest.close()
	isUntracked := func(d delta) bool { return d.Status == change.Added && !d.patched }
	rest.findMoves = slices.ContainsFunc(deltas, isUntracked) && slices.ContainsFunc(deltas, func(d delta) bool {
		return d.Status == change.Deleted && !r.lacks(ctx, d.oldMode, d.oldID)
	})

	var list []change.File
	for _, d := range deltas {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch {
		case d.Special:
			d.Hunks = nil
			list = append(list, d.File)
		case d.binary || d.oldMode.special() || d.Status == change.Deleted || isUntracked(d):
			if err := rest.add(d.File); err != nil {
				return nil, err
			}
		default:
			list = append(list, d.File)
		}
	}
	compared, err := rest.finish(ctx)
	if err != nil {
		return nil, err
	}
	list = append(list, compared...)
	for i, f := range list {
		for _, h := range f.Hunks {
			list[i].Added += h.NewLines
			list[i].Removed += h.OldLines
		}
	}
	slices.SortFunc(list, byPath)
	return list, ctx.Err()
}

func byPath(a, b change.File) int { return strings.Compare(a.Path, b.Path) }
