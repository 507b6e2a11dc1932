package learn

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

const (
	branch = "lore/learn"
	title  = "Update the conventions from recent reviews"
	// The address is how lore knows its own commit.
	authorName, authorEmail = "lore", "lore@noreply.invalid"
)

// A Destination is where the merge request goes.
type Destination struct {
	Client forge.Client // with the token that may write
	Remote git.Source
	Target string // the default branch
}

// Open learns on a copy of the default branch's .lore, and keeps one merge
// request with the result. The working tree and the default branch are left alone.
func Open(ctx context.Context, o Options, to Destination) (*Report, error) {
	if to.Target == branch {
		return nil, fmt.Errorf("%s is the default branch, and lore never pushes to that", branch)
	}
	repo := o.Project.Repo
	tip, err := repo.Fetch(ctx, to.Remote, "refs/heads/"+to.Target)
	if err != nil {
		return nil, err
	}
	tree := repo.Tree(ctx, tip)
	scratch, remove, err := disk.Scratch("")
	if err != nil {
		return nil, err
	}
	defer remove()
	book, err := o.Project.RulebookAt(ctx, tree)
	if err != nil {
		return nil, err
	}
	if book.Starter {
		return nil, fmt.Errorf("%s has no %s folder; run `lore init` and merge the result first", to.Target, rules.Folder)
	}
	if err := eachFile(book.Folder, func(name string, data []byte) error { return disk.Write(scratch, name, data, 0o644) }); err != nil {
		return nil, err
	}
	p := proposer{Options: o, to: to}
	o.proposed, err = p.pending(ctx)
	if err != nil {
		return nil, err
	}
	o.Project = o.Project.In(scratch)
	p.report, err = Run(ctx, o)
	if err != nil {
		return nil, err
	}

	draft := git.Draft{Parent: tip, Files: map[string][]byte{}, Message: title + "\n", Name: authorName, Email: authorEmail}
	if err := eachFile(os.DirFS(scratch), func(name string, data []byte) error {
		if old, err := fs.ReadFile(tree, path.Join(rules.Folder, name)); err != nil || !bytes.Equal(old, data) {
			draft.Files[path.Join(rules.Folder, name)] = data
		}
		return nil
	}); err != nil {
		return nil, err
	}
	return p.report, p.propose(ctx, draft)
}

func eachFile(folder fs.FS, visit func(name string, data []byte) error) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}
