package main

import (
	"context"
	"os"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// pinnedPack is URL@COMMIT, with an optional :FOLDER.
var pinnedPack = lazy.Regexp(`^(.+)@([0-9a-f]{40}|[0-9a-f]{64})(?::(.+))?$`)

// borrow is lore discover --from.
func (a *app) borrow(ctx context.Context, project *checking.Project, book *checking.Rulebook, from string, o discover.Options) (*discover.Result, error) {
	foreign, err := a.readPack(ctx, project, from)
	if err != nil {
		return nil, err
	}
	repo, err := project.Git()
	if err != nil {
		return nil, err
	}
	replay := backtest.Options{Repo: repo, History: o.History, Until: o.Until, Check: book.Options(checking.Services{Types: a.services(project).Types})}
	return discover.Borrow(ctx, foreign, o.Existing, replay)
}

func (a *app) readPack(ctx context.Context, project *checking.Project, from string) ([]rules.Convention, error) {
	if m := pinnedPack().FindStringSubmatch(from); m != nil {
		return project.Packs.Load(ctx, rules.Pack{Git: m[1], Commit: m[2], Path: m[3]})
	}
	if info, err := os.Stat(a.path(from)); err != nil || !info.IsDir() {
		return nil, usagef("--from: want a folder of conventions, or URL@COMMIT[:FOLDER] with a full commit id")
	}
	conventions, err := pack.Read(os.DirFS(a.path(from)), rules.Pack{})
	if err != nil {
		return nil, usagef("--from %s: %w", from, err)
	}
	for i := range conventions {
		conventions[i].Origin.Pack = from
	}
	return conventions, nil
}
