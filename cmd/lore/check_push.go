package main

import (
	"cmp"
	"context"
	"io"

	"github.com/lore/lore/internal/checking"
)

// checkPush is `lore check --pre-push`.
func (a *app) checkPush(ctx context.Context, project *checking.Project, request checking.Request) (*checking.Outcome, error) {
	pushes, err := a.pushes()
	if err != nil {
		return nil, usageError{err}
	}
	return project.CheckPushes(ctx, pushes, request, a.services(project))
}

func (a *app) pushes() ([]checking.Push, error) {
	// The pre-commit framework reads git's input itself, and passes one ref on. It names no commit for a first push.
	if ref := a.getenv("PRE_COMMIT_REMOTE_BRANCH"); ref != "" {
		to := cmp.Or(a.getenv("PRE_COMMIT_TO_REF"), a.getenv("PRE_COMMIT_LOCAL_BRANCH"))
		return []checking.Push{{Ref: ref, From: a.getenv("PRE_COMMIT_FROM_REF"), To: to}}, nil
	}
	if isTerminal(a.stdin) {
		return nil, usagef("--pre-push reads the refs that git hands a pre-push hook; to check a branch by hand, use --head")
	}
	input, err := io.ReadAll(a.stdin)
	if err != nil {
		return nil, err
	}
	return checking.ParsePushes(string(input))
}
