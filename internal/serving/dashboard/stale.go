package dashboard

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/serving/documents"
)

// Stale lists what the documents and notes cite, and the project no longer has.
type Stale struct {
	Citations []documents.Stale
	More      int // those that the list leaves out
	Method    string
	Empty     string // why there are none
}

const maxStale = 30

// stale checks the documents as `lore check` would, had several spans of the past each been one change.
// That a name is missing today proves nothing, since a guide also cites other projects' names.
func stale(ctx context.Context, repo *git.Repo) Stale {
	found, err := staleSince(ctx, repo)
	switch {
	case err != nil:
		return Stale{Empty: "The documents were not checked: " + err.Error()}
	case len(found) == 0:
		return Stale{Empty: "No document was found to cite a file, flag or exported name that is gone."}
	}
	slices.SortStableFunc(found, func(a, b documents.Stale) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, cmp.Compare(a.Text, b.Text))
	})
	found = slices.CompactFunc(found, func(a, b documents.Stale) bool { return a.Path == b.Path && a.Line == b.Line && a.Text == b.Text })
	return Stale{
		Citations: found[:min(len(found), maxStale)], More: max(len(found)-maxStale, 0),
		Method: "What the last commit's documents and notes cite, and an earlier commit had. Only a few earlier commits are compared, so what lived briefly can be missed.",
	}
}

func staleSince(ctx context.Context, repo *git.Repo) ([]documents.Stale, error) {
	if repo == nil {
		return nil, git.ErrNotRepository
	}
	head, err := repo.Resolve(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	log, err := repo.Output(ctx, "rev-list", "--first-parent", "--max-count=2000", head)
	if err != nil {
		return nil, err
	}
	corpus, err := documents.Collect(ctx, repo.Tree(ctx, head))
	if err != nil {
		return nil, err
	}
	commits := strings.Fields(string(log))
	var found []documents.Stale
	// Each span is four times the last, and the longest ends at the oldest commit.
	for back := 1; back < 4*(len(commits)-1); back *= 4 {
		span, err := repo.Change(ctx, commits[min(back, len(commits)-1)], head)
		if err != nil {
			return nil, err
		}
		more, err := corpus.Stale(ctx, documents.LossesOf(span))
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return found, nil
}
