package evidence

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Reviewers often comment a few lines from what they mean, as on the brace that ends it.
const slack = 4

// Revision returns the commented file or message as the clone has it.
func Revision(ctx context.Context, repo *git.Repo, r *review.Comment) (graduate.Case, bool) {
	if repo == nil || r.Commit == "" || !repo.Has(ctx, r.Commit) {
		return graduate.Case{}, false
	}
	if r.Path == "" {
		message, ok := repo.Message(ctx, r.Commit)
		return Message(r, message), ok
	}
	head := repo.Tree(ctx, r.Commit)
	if _, err := fs.Stat(head, r.Path); err != nil {
		return graduate.Case{}, false
	}
	c := change.Between(nil, nil)
	c.Head, c.Files = head, []change.File{{Path: r.Path, Status: change.Added, Added: 1}}
	return around(setMessage(c, r), r.Path, r.Start, r.End, slack), true
}

// Message returns a change that has only a commit message.
func Message(r *review.Comment, message string) graduate.Case {
	c := setMessage(change.Between(nil, nil), r)
	commit := change.NewCommit("0", r.Author, message, 1)
	c.Commits, c.Description = []change.Commit{commit}, commit.Body
	c.Unknown &^= change.Description
	return graduate.Case{Change: c}
}

func setMessage(c *change.Change, r *review.Comment) *change.Change {
	c.Title, c.Author, c.Year = r.Title, r.Author, r.Date.Year()
	c.Unknown = change.Description | change.Labels | change.SourceBranch | change.TargetBranch
	return c
}

func around(c *change.Change, path string, start, end, slack int) graduate.Case {
	if start == 0 {
		return graduate.Case{Change: c, Path: path}
	}
	return graduate.Case{Change: c, Path: path, Start: max(start-slack, 1), End: end + slack}
}

// Before returns the commented lines in as much of their context as the history holds.
func Before(r *review.Comment) (graduate.Case, bool) {
	switch r.Place {
	case review.OnChange:
		return Message(r, r.Title), true
	case review.OnMessage:
		return Message(r, strings.TrimLeft(r.Above+"\n"+r.Lines, "\n")), true
	}
	_, below, _ := strings.Cut(r.Edit.Before, r.Lines)
	if r.Lines == "" {
		below = ""
	}
	return fragment(r, r.Above, r.Lines, cmp.Or(r.Below, below))
}

// After returns what the commented lines became, in the same context.
func After(r *review.Comment) (graduate.Case, bool) {
	if !r.Edit.Known || r.Path == "" {
		return graduate.Case{}, false
	}
	// The edit may begin above the commented lines, and then replaces the end of the context too.
	lead, trail, found := strings.Cut(r.Edit.Before, r.Lines)
	above, fits := strings.CutSuffix(r.Above+"\n", lead)
	if !found || !fits {
		return graduate.Case{}, false
	}
	below, goesOn := strings.CutPrefix(r.Below, trail)
	if !goesOn {
		below = ""
	}
	return fragment(r, strings.TrimSuffix(above, "\n"), r.Edit.After, below)
}

// Commented is [Before] for one rule. A rule that reads lines as text needs no file that parses.
func Commented(rule rules.Rule, r *review.Comment) (graduate.Case, bool) {
	if r.Path == "" || rule.Kind() != rules.ExprRule {
		return Before(r)
	}
	above, _ := inBlock(r.Path, r.Above, r.Lines)
	text, start := join(above, r.Lines, r.Below)
	return file(r, text, start, r.Lines)
}

func fragment(r *review.Comment, above, lines, below string) (graduate.Case, bool) {
	above, script := inBlock(r.Path, above, lines)
	text, start := join(above, lines, below)
	if language := lang.Of(r.Path); language != lang.None && (script || path.Ext(r.Path) != ".vue") {
		// Outside Go, lines that do not parse are still of use to a rule that reads text.
		if whole, at, ok := complete(r.Path, above, lines, below); ok {
			text, start = whole, at
		} else if language == lang.Go {
			return graduate.Case{}, false
		}
	}
	return file(r, text, start, lines)
}

func file(r *review.Comment, text string, start int, lines string) (graduate.Case, bool) {
	if !fs.ValidPath(r.Path) || r.Path == "." {
		return graduate.Case{}, false
	}
	c := setMessage(change.Between(nil, map[string]string{r.Path: text}), r)
	return around(c, r.Path, start, start+strings.Count(lines, "\n"), 0), true
}

// join returns the text and the line at which lines start in it. below begins with its line break.
func join(above, lines, below string) (text string, start int) {
	if above != "" {
		above += "\n"
	}
	return above + lines + below + "\n", strings.Count(above, "\n") + 1
}
