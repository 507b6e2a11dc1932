package checking

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// CheckMessage runs the conventions about single commits on the message of the
// commit that is being made, as git hands it to a commit-msg hook.
func (p *Project) CheckMessage(ctx context.Context, book *Rulebook, message string, services Services) (*Outcome, error) {
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	parent, _ := repo.Resolve(ctx, "HEAD") // The first commit has none.
	c, err := repo.Change(ctx, parent, git.Staged)
	if err != nil {
		return nil, err
	}
	parents := 1
	if _, err := repo.Resolve(ctx, "MERGE_HEAD"); err == nil {
		parents = 2
	}
	ident, _ := repo.Output(ctx, "var", "GIT_AUTHOR_IDENT") // Git itself refuses a commit with no author.
	author, _, _ := strings.Cut(string(ident), " <")
	mark, _ := repo.Output(ctx, "config", "core.commentChar") // It fails when the key is unset.
	commit := change.NewCommit("", author, asCommitted(message, strings.TrimSpace(string(mark))), parents)
	c.Commits = []change.Commit{commit}

	narrowed := *book
	narrowed.Book = &rules.Book{Config: book.Config, Conventions: slices.DeleteFunc(slices.Clone(book.Conventions), func(c rules.Convention) bool {
		// A fixup's message is thrown away when it is squashed, which CI checks that it was.
		return !aboutOneCommit(c) || commit.Kind == change.Fixup
	})}
	if narrowed.Set, err = check.Compile(narrowed.Conventions); err != nil {
		return nil, err
	}
	result, err := narrowed.Check(ctx, c, services)
	return &Outcome{Rulebook: &narrowed, Change: c, Result: result}, err
}

func aboutOneCommit(c rules.Convention) bool {
	if c.Rule != nil {
		return c.Rule.Each == rules.EachCommit
	}
	return slices.Equal(c.Judge.Sights(), []rules.Sight{rules.SeesCommits})
}

// asCommitted removes what git will: comment lines, trailing space, and the diff below the scissors.
func asCommitted(message, mark string) string {
	if mark = cmp.Or(mark, "#"); mark == "auto" {
		mark = "#"
	}
	// Git keeps a subject such as "#12 Fix it" unless an editor was opened, and then the message holds git's own comments.
	edited := strings.Contains("\n"+message, "\n"+mark+" ")
	var kept []string
	for line := range strings.Lines(message) {
		if strings.HasPrefix(line, mark+" ------------------------ >8 ") {
			break
		}
		if !edited || !strings.HasPrefix(line, mark) {
			kept = append(kept, strings.TrimRight(line, " \t\r\n"))
		}
	}
	return strings.Join(kept, "\n")
}
