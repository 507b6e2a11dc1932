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

// Staged is the head of a change that ends at the index: what git commit would record now.
const Staged = ":"

// Change returns what turns base into head. Base is a commit, usually a merge
// base, or "" for the empty tree. Head is a ref, [Staged], or "" for the working
// tree with its staged, unstaged and untracked files.
//
// Author and Year are those of the newest commit, and unknown if there is none.
// A binary file has no hunks. A file that cannot be compared, because a side is
// too large or missing, has one nominal hunk, and reading it at Head says why.
func (r *Repo) Change(ctx context.Context, base, head string) (*change.Change, error) {
	after, err := r.end(ctx, head)
	if err != nil {
		return nil, err
	}
	if base != "" {
		if base, err = r.Resolve(ctx, base); err != nil {
			return nil, err
		}
	}

	deltas, commits, err := r.compareEnds(ctx, base, after)
	if err != nil {
		return nil, err
	}
	before := sideOf(r.tree(ctx, base))
	c := &change.Change{Base: before, Head: after.files, Unknown: unknown}
	if c.Files, err = r.complete(ctx, before, after.files, deltas); err != nil {
		return nil, err
	}
	for _, commit := range slices.Backward(commits) {
		c.Commits = append(c.Commits, commit.Commit)
		c.Author, c.Year = commit.Author, commit.AuthorDate.Year()
		c.Unknown &^= change.Author | change.Year
	}
	return c, nil
}

// compareEnds returns the files that differ between a commit and the end of a change, and the commits between them.
func (r *Repo) compareEnds(ctx context.Context, base string, after end) (deltas []delta, commits []Commit, _ error) {
	if after.isCommit() {
		if deltas, commit, ok := r.compareCommit(ctx, base, after.tip); ok {
			return deltas, []Commit{commit}, nil
		}
	}
	var untracked []change.File
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		deltas, err = r.diff(ctx, after.command, append([]string{cmp.Or(base, r.emptyTree)}, after.arguments...)...)
		return err
	})
	if after.untracked != nil {
		group.Go(func() (err error) {
			untracked, err = after.untracked()
			return err
		})
	}
	if after.tip != "" && after.tip != base {
		group.Go(func() (err error) {
			commits, err = r.Log(ctx, LogOptions{Head: after.tip, Base: base})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}
	return withUntracked(deltas, untracked), commits, nil
}

// All returns the change that adds every file of head, or of the working tree
// if head is "". It has no commits and no metadata.
func (r *Repo) All(ctx context.Context, head string) (_ *change.Change, err error) {
	c := &change.Change{All: true, Base: r.Tree(ctx, ""), Head: r.Tree(ctx, head), Unknown: unknown}
	if head == "" {
		if r.work == nil {
			return nil, errBare
		}
		checkout := r.checkout(ctx)
		c.Head = files{store: checkout}
		c.Files, err = r.onDisk(ctx, checkout, "--cached", "--others")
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

// An end is where a change ends: at a commit, the index or the working tree.
type end struct {
	files              files
	tip                string   // the change's last commit; "" before the first
	command, arguments []string // what goes before and after the base, to have git compare the two
	untracked          func() ([]change.File, error)
}

func (e end) isCommit() bool { return len(e.arguments) > 0 }

func (r *Repo) end(ctx context.Context, head string) (end, error) {
	if head != "" && head != Staged {
		tip, err := r.Resolve(ctx, head)
		return end{files: sideOf(r.tree(ctx, tip)), tip: tip, command: []string{"diff-tree", "-r"}, arguments: []string{tip}}, err
	}
	if r.work == nil {
		return end{}, errBare
	}
	tip, err := r.Resolve(ctx, "HEAD")
	if err != nil && !errors.Is(err, ErrUnknownRef) {
		return end{}, err
	}
	if head == Staged {
		staged, err := r.readIndex(ctx)
		return end{files: sideOf(staged), tip: tip, command: []string{"diff-index", "--cached", "--ita-invisible-in-index"}}, err
	}
	s := r.survey(ctx)
	settings, err := s.settings()
	return end{files: sideOf(s.checkout), tip: tip, command: slices.Concat(settings.unfiltered, []string{"diff-index"}), untracked: s.untracked}, err
}

func sideOf(s store) files { return files{store: s, unreadable: map[string]error{}} }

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
