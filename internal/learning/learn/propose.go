package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// A proposer keeps lore's branch and its merge request in step with a run.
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
	case open != nil && pushed != "" && !p.untouched(ctx, pushed):
		p.report.MergeRequest = open.URL
		p.report.Notes = append(p.report.Notes, "someone has pushed to "+branch+", so it was left as it is; the next run after its merge carries on")
		return nil
	case len(draft.Files) == 0 && open != nil && p.report.partial:
		// The open request may rest on what this run could not read. Closing it would count as rejecting that.
		p.report.MergeRequest = open.URL
		return nil
	case len(draft.Files) == 0 && open != nil:
		return p.to.Client.Close(ctx, open.Number) // The default branch already has everything that it proposed.
	case len(draft.Files) == 0:
		return nil
	case !p.holds(ctx, pushed, draft):
		if err := p.push(ctx, draft, pushed); err != nil {
			return err
		}
	case open == nil:
		if closed, err := p.turnedDown(ctx, pushed); closed || err != nil {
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
	err = p.Project.Repo.Push(ctx, p.to.Remote, commit, branch, expected)
	if err == nil {
		return nil
	}
	// Another run may have been first, with the same files.
	if pushed, again := p.pushed(ctx); again == nil && p.holds(ctx, pushed, draft) {
		return nil
	}
	return fmt.Errorf("push %s: %w; LORE_WRITE_TOKEN must be allowed to push that branch", branch, err)
}

// pushed returns the tip of lore's branch, or "" if there is no such branch.
func (p proposer) pushed(ctx context.Context) (string, error) {
	id, err := p.Project.Repo.Fetch(ctx, p.to.Remote, "refs/heads/"+branch)
	if failed, ok := errors.AsType[*git.Error](err); ok && strings.Contains(failed.Stderr, "couldn't find remote ref") {
		return "", nil
	}
	return id, err
}

// pending returns the events on lore's branch.
func (p proposer) pending(ctx context.Context) ([]memory.Event, error) {
	pushed, err := p.pushed(ctx)
	if pushed == "" {
		return nil, err
	}
	folder, err := fs.Sub(p.Project.Repo.Tree(ctx, pushed), rules.Folder)
	if err != nil {
		return nil, err
	}
	remembered, _ := memory.Load(folder, rules.Folder) // A line that someone has broken loses only its date.
	return remembered.Events, nil
}

// untouched reports whether a commit is lore's own. Amending one keeps its author, but not its committer.
func (p proposer) untouched(ctx context.Context, commit string) bool {
	out, err := p.Project.Repo.Output(ctx, "log", "-1", "--no-mailmap", "--format=%ae %ce", commit, "--")
	return err == nil && strings.TrimSpace(string(out)) == authorEmail+" "+authorEmail
}

// holds reports whether a commit has the .lore folder that a draft would make, so that pushing would only make noise.
func (p proposer) holds(ctx context.Context, pushed string, draft git.Draft) bool {
	if pushed == "" {
		return false
	}
	repo := p.Project.Repo
	commit, err := repo.Commit(ctx, draft)
	if err == nil {
		_, err = repo.Output(ctx, "diff-tree", "--quiet", "-r", pushed, commit, "--", rules.Folder)
	}
	return err == nil
}

func (p proposer) turnedDown(ctx context.Context, commit string) (bool, error) {
	changes, err := history.Load(ctx, p.History)
	return slices.ContainsFunc(changes, func(c history.Change) bool { return c.State == history.Closed && c.HeadSHA == commit }), err
}
