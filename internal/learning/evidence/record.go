package evidence

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
)

// Record rebuilds what each reviewer was looking at, and what became of it. It reads the
// clone where that has the revision, and otherwise the history's fragments. repo may be nil.
func Record(ctx context.Context, repo *git.Repo, comments []*review.Comment) graduate.Record {
	var record graduate.Record
	for _, r := range comments {
		if r.Declined {
			continue
		}
		comment, ok := fromClone(ctx, repo, r)
		if !ok {
			comment, ok = fromFragments(r)
		}
		if !ok {
			continue
		}
		comment.Change, comment.Time, comment.Text = r.Change, r.Date, r.Body
		if r.Path != "" && r.Edit.Known {
			comment.Pair = &graduate.Pair{Path: r.Path, Before: r.Edit.Before, After: r.Edit.After, Focus: r.Lines}
		}
		comment.Lines = r.Lines
		record.Comments = append(record.Comments, comment)
	}
	return record
}

// asChecked is [Record] with each moved file compared with its old self, as a check compares it.
// That takes a diff of each commit, which discovery, with its thousands of comments, does without.
func asChecked(ctx context.Context, repo *git.Repo, comments []*review.Comment) graduate.Record {
	var record graduate.Record
	diffs := map[string]*change.Change{} // by commit
	for _, r := range comments {
		for _, comment := range Record(ctx, repo, []*review.Comment{r}).Comments {
			if files := comment.Seen.Change.Files; repo != nil && len(files) == 1 && files[0].Status == change.Added && repo.Has(ctx, r.Commit) {
				if _, known := diffs[r.Commit]; !known {
					diffs[r.Commit], _ = repo.Change(ctx, r.Commit+"^", r.Commit) // With no parent, nothing was moved.
				}
				followMove(&comment, diffs[r.Commit])
			}
			record.Comments = append(record.Comments, comment)
		}
	}
	return record
}

func followMove(comment *graduate.Comment, commit *change.Change) {
	if commit == nil {
		return
	}
	i := slices.IndexFunc(commit.Files, func(f change.File) bool { return f.Path == comment.Seen.Path && f.Status == change.Renamed })
	if i < 0 {
		return
	}
	comment.Seen.Change.Base, comment.Seen.Change.Files = commit.Base, commit.Files[i:i+1]
	if old, err := fs.ReadFile(commit.Base, commit.Files[i].OldPath); err == nil && comment.Merged != nil {
		rebase(comment.Merged, change.Between(map[string]string{comment.Seen.Path: string(old)}, nil).Base)
	}
}

func fromFragments(r *review.Comment) (graduate.Comment, bool) {
	seen, ok := Before(r)
	comment := graduate.Comment{Seen: seen}
	if merged, known := After(r); known {
		comment.Merged = &merged
	}
	return comment, ok
}

func fromClone(ctx context.Context, repo *git.Repo, r *review.Comment) (graduate.Comment, bool) {
	seen, ok := asReviewed(ctx, repo, r)
	if !ok {
		return graduate.Comment{}, false
	}
	comment := graduate.Comment{Seen: seen}
	later := *r
	later.Commit, later.Start, later.End = r.Merged, 0, 0
	merged, known := Revision(ctx, repo, &later)
	if !known {
		return comment, true
	}
	comment.Merged = &merged
	if r.Path != "" {
		// Against the same base, so that the findings of the two can be compared.
		rebase(&merged, seen.Change.Base)
	} else if r.Place == review.OnMessage && message(seen) != message(merged) {
		comment.Pair = &graduate.Pair{Part: graduate.InCommit, Before: message(seen), After: message(merged), Focus: r.Lines}
	}
	return comment, true
}

// asReviewed is [Revision] as the difference from its parent, so that only what the author
// wrote can be found. A file that an earlier commit of the change wrote counts as new.
func asReviewed(ctx context.Context, repo *git.Repo, r *review.Comment) (graduate.Case, bool) {
	seen, ok := Revision(ctx, repo, r)
	if ok && r.Path != "" && !r.NewFile {
		rebase(&seen, repo.Tree(ctx, r.Commit+"^"))
	}
	return seen, ok
}

// rebase makes a case's one file a modification of what base has, if base has it otherwise.
func rebase(c *graduate.Case, base fs.FS) {
	old, err := fs.ReadFile(base, c.Path)
	if err != nil {
		return
	}
	now, _ := fs.ReadFile(c.Change.Head, c.Path) // A file that cannot be read is reported when a rule runs on it.
	if files := change.Between(map[string]string{c.Path: string(old)}, map[string]string{c.Path: string(now)}).Files; len(files) == 1 {
		c.Change.Base, c.Change.Files = base, files
	}
}

// message leaves out the trailers: a forge adds its own on merging, and they would pass for the author's edit.
func message(c graduate.Case) string {
	var kept []string
	for line := range strings.SplitSeq(c.Change.Commits[0].Body, "\n") {
		key, _, found := strings.Cut(line, ": ")
		if !found || !strings.Contains(key, "-") || strings.ContainsAny(key, " /") {
			kept = append(kept, line)
		}
	}
	commit := c.Change.Commits[0]
	commit.Body = strings.Join(kept, "\n")
	return strings.TrimSpace(commit.Message())
}
