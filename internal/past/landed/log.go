// Package landed loads past changes as a check would have seen them, from the
// git log or from a review history. It reads commits only, never the working tree.
package landed

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Landing is a change as the first-parent log of the default branch shows it.
type Landing struct {
	git.Commit
	Way    Way
	Number int    // of the merge request, if the message has it
	Title  string // of the merge request, less what the forge added; empty if the log does not tell
}

// Way is how a change reached the branch.
type Way int

// The ways to land. Only a Direct commit's message is what its author proposed: a forge writes the others.
const (
	Direct Way = iota
	Squashed
	Merged
)

var (
	numbered      = lazy.Regexp(`^(.*\S) \((?:[\w./-]*)[#!](\d+)\)$`)
	githubMerge   = lazy.Regexp(`^Merge pull request #(\d+) from \S+$`)
	giteaMerge    = lazy.Regexp(`^Merge pull request '(.*)' \([#!](\d+)\) from `)
	gitlabMerge   = lazy.Regexp(`^Merge branch '.*' into `)
	gitlabRequest = lazy.Regexp(`(?m)^See merge request \S*(?:!|/merge_requests/)(\d+)\s*$`)
)

// Tip returns the newest commit of the default branch, or of HEAD where there is none.
func Tip(ctx context.Context, repo *git.Repo) (string, error) {
	branch, err := repo.DefaultBranch(ctx)
	if !errors.Is(err, git.ErrNoDefaultBranch) {
		return branch.Commit, err
	}
	tip, err := repo.Resolve(ctx, "HEAD")
	if err != nil {
		return "", fmt.Errorf("this repository has no commits to replay: %w", err)
	}
	return tip, nil
}

// Recent returns the last changes of the default branch, newest first.
func Recent(ctx context.Context, repo *git.Repo, options git.LogOptions) ([]replay.Past, error) {
	var err error
	if options.Head, err = Tip(ctx, repo); err != nil {
		return nil, err
	}
	landings, err := Landings(ctx, repo, options)
	pasts := make([]replay.Past, len(landings))
	for i, l := range landings {
		pasts[i] = l.Past(repo)
	}
	return pasts, err
}

// Past returns the landing as a change to replay.
func (l Landing) Past(repo *git.Repo) replay.Past {
	load := func(ctx context.Context) (*change.Change, error) { return l.Change(ctx, repo) }
	return replay.Past{Name: Name(l.Number, l.SHA), Time: l.CommitDate, Load: load}
}

// Name returns what a change is called in a report: its number, or failing that its commit.
func Name(number int, commit string) string {
	if number == 0 {
		return fmt.Sprintf("%.10s", commit)
	}
	return "#" + strconv.Itoa(number)
}

// Landings lists the changes of a branch, newest first. A commit without a parent is not a change.
func Landings(ctx context.Context, repo *git.Repo, options git.LogOptions) ([]Landing, error) {
	options.FirstParent = true
	commits, err := repo.Log(ctx, options)
	var landings []Landing
	for _, c := range commits {
		if len(c.Parents) > 0 {
			landings = append(landings, landingOf(c))
		}
	}
	return landings, err
}

func landingOf(c git.Commit) Landing {
	l := Landing{Commit: c}
	firstLine, _, _ := strings.Cut(c.Body, "\n")
	request, number := gitlabRequest().FindStringSubmatch(c.Body), ""
	if m := githubMerge().FindStringSubmatch(c.Subject); m != nil {
		l.Title, number = firstLine, m[1]
	} else if m := giteaMerge().FindStringSubmatch(c.Subject); m != nil {
		l.Title, number = m[1], m[2]
	} else if m := numbered().FindStringSubmatch(c.Subject); m != nil {
		l.Title, number = m[1], m[2]
	} else if request != nil {
		if l.Title, number = c.Subject, request[1]; gitlabMerge().MatchString(c.Subject) {
			l.Title = gitlabRequest().ReplaceAllString(firstLine, "")
		}
	} else if len(c.Parents) == 1 {
		l.Title = c.Subject
	}
	l.Number, _ = strconv.Atoi(number) // Zero stands for none.
	if len(c.Parents) > 1 {
		l.Way = Merged
	} else if number != "" {
		l.Way = Squashed
	}
	return l
}

// Change returns what a check would have seen just before the landing.
func (l Landing) Change(ctx context.Context, repo *git.Repo) (*change.Change, error) {
	c, err := repo.Change(ctx, l.Parents[0], l.SHA)
	if err == nil {
		l.Describe(c, c.Commits)
	}
	return c, err
}

// Describe gives a change the metadata that the log has. commits are all that
// the landing brought in, oldest first; those that the forge wrote are left out.
func (l Landing) Describe(c *change.Change, commits []change.Commit) {
	c.Title, c.Author, c.Year = l.Title, l.Author, l.AuthorDate.Year()
	c.Commits = slices.DeleteFunc(slices.Clone(commits), func(c change.Commit) bool { return c.SHA == l.SHA && l.Way != Direct })
	if len(c.Commits) > 0 {
		c.Author = c.Commits[len(c.Commits)-1].Author
	}
	c.Unknown = change.Description | change.Labels | change.SourceBranch | change.TargetBranch
	if l.Title == "" {
		c.Unknown |= change.Title
	}
}
