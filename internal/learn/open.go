package learn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/disk"
	"github.com/lore/lore/internal/forge"
	"github.com/lore/lore/internal/git"
	"github.com/lore/lore/internal/history"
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
	scratch, err := os.MkdirTemp("", "lore-learn-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if book, err := o.Project.RulebookAt(ctx, tree); err != nil {
		return nil, err
	} else if book.Starter {
		return nil, fmt.Errorf("%s has no %s folder; run `lore init` and merge the result first", to.Target, rules.Folder)
	} else if err := eachFile(book.Folder, func(name string, data []byte) error { return disk.Write(scratch, name, data, 0o644) }); err != nil {
		return nil, err
	}
	o.Project = o.Project.In(scratch)
	report, err := Run(ctx, o)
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
	p := proposer{Options: o, to: to, report: report}
	return report, p.propose(ctx, draft)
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

type proposer struct {
	Options
	to     Destination
	report *Report
}

func (p proposer) propose(ctx context.Context, draft git.Draft) error {
	open, err := p.to.Client.OpenFrom(ctx, branch)
	if err != nil {
		return err
	}
	pushed, err := p.pushed(ctx)
	if err != nil {
		return err
	}
	switch {
	case open != nil && pushed.SHA != "" && pushed.Email != authorEmail:
		p.report.MergeRequest = open.URL
		p.report.Notes = append(p.report.Notes, "someone has pushed to "+branch+", so it was left as it is; the next run after its merge carries on")
		return nil
	case len(draft.Files) == 0 && open != nil:
		return p.to.Client.Close(ctx, open.Number) // All that it proposed has come about some other way.
	case len(draft.Files) == 0:
		return nil
	case !p.holds(ctx, pushed, draft):
		if err := p.push(ctx, draft, pushed.SHA); err != nil {
			return err
		}
	case open == nil:
		if closed, err := p.turnedDown(ctx, pushed.SHA); closed || err != nil {
			p.report.Notes = append(p.report.Notes, "a merge request with these same changes was closed, so none was opened")
			return err
		}
	}
	request, _, err := forge.Propose(ctx, p.to.Client, forge.Proposal{Branch: branch, Target: p.to.Target, Title: title, Description: p.report.markdown()})
	if err == nil {
		p.report.MergeRequest = request.URL
	}
	return err
}

func (p proposer) push(ctx context.Context, draft git.Draft, expected string) error {
	commit, err := p.Project.Repo.Commit(ctx, draft)
	if err != nil {
		return err
	}
	if err = p.Project.Repo.Push(ctx, p.to.Remote, commit, branch, expected); err == nil {
		return nil
	}
	// Another run may have been first, with the same files.
	if pushed, again := p.pushed(ctx); again == nil && p.holds(ctx, pushed, draft) {
		return nil
	}
	return fmt.Errorf("push %s: %w; LORE_WRITE_TOKEN must be allowed to push that branch", branch, err)
}

// pushed returns the tip of lore's branch, which is zero if there is no such branch.
func (p proposer) pushed(ctx context.Context) (git.Commit, error) {
	id, err := p.Project.Repo.Fetch(ctx, p.to.Remote, "refs/heads/"+branch)
	if failed, ok := errors.AsType[*git.Error](err); ok && strings.Contains(failed.Stderr, "couldn't find remote ref") {
		return git.Commit{}, nil
	} else if err != nil {
		return git.Commit{}, err
	}
	log, err := p.Project.Repo.Log(ctx, git.LogOptions{Head: id, Limit: 1})
	if err != nil {
		return git.Commit{}, err
	}
	return log[0], nil
}

// holds reports whether a commit has the .lore folder that a draft would make, so that pushing would only make noise.
func (p proposer) holds(ctx context.Context, pushed git.Commit, draft git.Draft) bool {
	repo := p.Project.Repo
	commit, err := repo.Commit(ctx, draft)
	if err == nil && pushed.SHA != "" {
		_, err = repo.Output(ctx, "diff-tree", "--quiet", "-r", pushed.SHA, commit, "--", rules.Folder)
	}
	return err == nil && pushed.SHA != ""
}

func (p proposer) turnedDown(ctx context.Context, commit string) (bool, error) {
	changes, err := history.Load(ctx, p.History)
	return slices.ContainsFunc(changes, func(c history.Change) bool { return c.State == history.Closed && c.HeadSHA == commit }), err
}
