package landed

import (
	"context"
	"errors"
	"fmt"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/git"
)

// FromHistory returns changes of a review history, each as it ended.
func FromHistory(repo *git.Repo, changes []history.Change) []replay.Past {
	pasts := make([]replay.Past, len(changes))
	for i, h := range changes {
		load := func(ctx context.Context) (*change.Change, error) { return Revision(ctx, repo, h, h.HeadSHA) }
		pasts[i] = replay.Past{Name: Name(h.Number, h.HeadSHA), Time: h.Time(), Load: load}
	}
	return pasts
}

// Revision returns what a check of a past change would have been given at one of its commits.
func Revision(ctx context.Context, repo *git.Repo, h history.Change, commit string) (*change.Change, error) {
	c, err := Diff(ctx, repo, h, commit)
	if err != nil {
		return nil, err
	}
	return Describe(*c, h, h.Title, commit == h.HeadSHA), nil
}

// Diff returns the commits and files of a past change at one of its commits.
func Diff(ctx context.Context, repo *git.Repo, h history.Change, commit string) (*change.Change, error) {
	base, err := baseOf(ctx, repo, h, commit)
	if err != nil {
		return nil, err
	}
	return repo.Change(ctx, base, commit)
}

// Describe adds what the history knows to a diff, under one of the titles that the change had.
func Describe(c change.Change, h history.Change, title string, final bool) *change.Change {
	c.Title, c.Description, c.Labels, c.Author = title, h.Description, h.Labels, h.Author
	c.Unknown &^= change.Title | change.Description | change.Labels | change.Author
	for fact, lacking := range map[change.Fact]bool{
		change.Title: c.Title == "", change.Author: h.Author == "",
		// The history has only the last description and labels.
		change.Description: !final, change.Labels: !final || h.Labels == nil,
	} {
		if lacking {
			c.Unknown |= fact
		}
	}
	if h.Forge == gerrit && len(c.Commits) == 1 {
		c.Description, c.Labels = c.Commits[0].Body, nil
		c.Unknown = c.Unknown&^change.Description | change.Labels
	}
	return &c
}

// On Gerrit a change is one commit, which may sit on other open changes. Its message is the description, and labels are votes.
const gerrit = "gerrit"

func baseOf(ctx context.Context, repo *git.Repo, h history.Change, commit string) (string, error) {
	needed := []string{commit, h.BaseSHA}
	if h.Forge == gerrit {
		needed = needed[:1]
	}
	for _, id := range needed {
		if id == "" {
			return "", errors.New("the history does not name its commits")
		}
		if !repo.Has(ctx, id) {
			return "", fmt.Errorf("commit %.10s is not in this clone", id)
		}
	}
	if h.Forge == gerrit {
		return repo.Resolve(ctx, commit+"^")
	}
	base, err := repo.MergeBase(ctx, h.BaseSHA, commit)
	if err == nil && base == commit {
		return "", fmt.Errorf("commit %.10s is already part of the base that the history names", commit)
	}
	return base, err
}
