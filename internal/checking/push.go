package checking

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/git"
)

// A Push moves one ref of a remote. An id of zeros means that the ref does not exist on that side.
type Push struct {
	Ref      string // on the remote
	From, To string
}

// ParsePushes reads what git hands a pre-push hook, and leaves out the refs that are being deleted.
func ParsePushes(input string) ([]Push, error) {
	var pushes []Push
	for line := range strings.Lines(input) {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		// The local name comes first, as it was typed, and may hold spaces.
		n := len(fields)
		if n < 4 {
			return nil, fmt.Errorf("%q is not what git hands a pre-push hook: LOCAL-REF LOCAL-ID REMOTE-REF REMOTE-ID", strings.TrimSpace(line))
		}
		if push := (Push{To: fields[n-3], Ref: fields[n-2], From: fields[n-1]}); strings.Trim(push.To, "0") != "" {
			pushes = append(pushes, push)
		}
	}
	return pushes, nil
}

// CheckPushes checks each pushed ref, and gives one result for them all.
func (p *Project) CheckPushes(ctx context.Context, pushes []Push, request Request, services Services) (*Outcome, error) {
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	book, err := p.Rulebook(ctx)
	if err != nil {
		return nil, err
	}
	pushes = slices.DeleteFunc(slices.Clone(pushes), func(push Push) bool {
		kind, err := repo.Output(ctx, "cat-file", "-t", push.To+"^{}") // A tag may point at a file.
		return err == nil && string(kind) != "commit\n" || strings.HasPrefix(push.Ref, "refs/notes/")
	})
	all := &check.Result{}
	for _, push := range pushes {
		c, changeErr := p.pushed(ctx, repo, push, request)
		outcome, err := book.outcome(ctx, c, changeErr, services)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", push.Ref, err)
		}
		if err := dropPublished(ctx, repo, push, outcome.Result); err != nil {
			return nil, err
		}
		if len(pushes) > 1 {
			all.Notes = append(all.Notes, fmt.Sprintf("%s: %s", push.Ref, english.Count(len(outcome.Result.Findings), "finding")))
		}
		merge(all, outcome.Result)
	}
	if len(pushes) == 0 {
		all.Notes = append(all.Notes, "the push brings no commits, so there is nothing to check")
	}
	all.Settle()
	return &Outcome{Rulebook: book, Result: all}, nil
}

// pushed returns the change of a pushed ref: the whole branch, as its merge request
// will show it. What the remote's ref already has is not this push's doing.
func (p *Project) pushed(ctx context.Context, repo *git.Repo, push Push, request Request) (*change.Change, error) {
	branch, isBranch := strings.CutPrefix(push.Ref, "refs/heads/")
	old, _ := repo.Resolve(ctx, push.From) // It is "" for a new ref, and for commits that were never fetched.
	target, err := repo.DefaultBranch(ctx)
	if err != nil && !errors.Is(err, git.ErrNoDefaultBranch) {
		return nil, err
	}
	request.Head = push.To
	toTarget := request.Base == "" && (target.Name == "" || isBranch && branch == target.Name)
	switch {
	case toTarget && old != "":
		request.Base = old
	case toTarget && target.Remote == "": // A first push, in which everything is new.
		c, err := repo.Change(ctx, "", push.To)
		if err == nil {
			request.Describe(c)
		}
		return c, err
	}
	c, err := p.Change(ctx, request)
	if err != nil {
		return nil, err
	}
	if isBranch && branch != c.TargetBranch && !toTarget {
		c.SourceBranch, c.Unknown = branch, c.Unknown&^change.SourceBranch
	}
	if old != "" && !toTarget {
		repo.Compare(ctx, c, old, push.To)
	}
	return c, nil
}

// dropPublished removes the findings on the messages of commits that the remote's ref already has.
func dropPublished(ctx context.Context, repo *git.Repo, push Push, result *check.Result) error {
	if !repo.Has(ctx, push.From) {
		return nil
	}
	fresh, err := repo.Output(ctx, "rev-list", push.To, "^"+push.From, "--")
	result.Findings = slices.DeleteFunc(result.Findings, func(f check.Finding) bool { return !strings.Contains(string(fresh), f.Commit) })
	return err
}

// merge adds one result to another. Two refs that share commits share findings, which count once.
func merge(into, r *check.Result) {
	listed := map[[2]string]bool{}
	for _, f := range into.Findings {
		listed[[2]string{f.Fingerprint, f.Commit}] = true
	}
	for _, f := range r.Findings {
		if !listed[[2]string{f.Fingerprint, f.Commit}] {
			into.Findings = append(into.Findings, f)
		}
	}
	into.Skipped, into.Dismissed = append(into.Skipped, r.Skipped...), append(into.Dismissed, r.Dismissed...)
	into.Exemptions, into.Passed, into.Notes = union(into.Exemptions, r.Exemptions), union(into.Passed, r.Passed), union(into.Notes, r.Notes)
	into.Model.Calls += r.Model.Calls
	into.Model.InputTokens += r.Model.InputTokens
	into.Model.OutputTokens += r.Model.OutputTokens
	into.Model.CostUSD += r.Model.CostUSD
	into.Model.Conventions = append(into.Model.Conventions, r.Model.Conventions...)
}

func union[T comparable](a, b []T) []T {
	return append(a, slices.DeleteFunc(slices.Clone(b), func(x T) bool { return slices.Contains(a, x) })...)
}
