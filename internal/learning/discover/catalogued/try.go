package catalogued

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Options are fitted on this many comments, and on as many samples of ordinary work.
const sampleSize = 12

// A trial is how one catalogue convention did on a topic's comments.
type trial struct {
	convention    rules.Convention
	tried, caught int
	untyped       bool // it would take types to tell
}

// candidates returns the values to try for a convention's options: the catalogue's, and the project's own modules where they are wanted.
func (f Fitter) candidates(c rules.Convention) map[string][]json.RawMessage {
	values := map[string][]json.RawMessage{}
	maps.Copy(values, catalog.Hints(c.ID).Options)
	if c.Rule != nil {
		derive.OfferModules(*c.Rule, f.Project.Tree, values)
	}
	return values
}

// try fits a convention's paths and options to the comments.
func (f Fitter) try(ctx context.Context, c rules.Convention, candidates map[string][]json.RawMessage, comments []*review.Comment) (trial, error) {
	if c.Rule == nil {
		if c.Paths == nil && slices.Equal(c.Judge.Sights(), []rules.Sight{rules.SeesDiff}) {
			c.Paths = review.Paths(comments, f.Comments)
		}
		return trial{convention: c}, nil
	}
	if readsFileList(*c.Rule) {
		return f.tryOnCommits(ctx, c, candidates, comments)
	}
	onFiles, listed := c.Rule.OnFiles(), c
	// The catalogue cannot list every kind of text, but a language that it leaves out is left out on purpose.
	suited := only(comments, func(r *review.Comment) bool {
		return c.Paths == nil || lang.Of(r.Path) == lang.None || rules.Match(c.Paths, r.Path)
	})
	switch paths := review.Paths(suited, f.Comments); {
	case onFiles && c.Rule.Kind() == rules.ExprRule && paths != nil && !namesFiles(c.Paths):
		c.Paths = paths
	case onFiles && c.Paths == nil && c.Rule.Kind() != rules.ExprRule:
		c.Paths = []string{review.Folder(comments, f.Comments) + "**/*.go"}
	}
	if review.Share(comments, func(r *review.Comment) bool { return rules.Match(c.Exclude, r.Path) }) >= 1.0/3 {
		c.Exclude = nil // This project asks for it where others would not.
	}
	var bad, mended []graduate.Case
	seen := map[int]int{}
	for _, r := range comments {
		if len(bad) == sampleSize || seen[r.Change] == 2 || onFiles != (r.Path != "") || onFiles && !c.Covers(r.Path) {
			continue
		}
		if one, ok := f.scene(ctx, *c.Rule, r); ok {
			bad = append(bad, one)
			seen[r.Change]++
			if after, ok := evidence.After(r); ok && r.Edit.Small() {
				mended = append(mended, after)
			}
		}
	}
	var good []graduate.Case
	if len(bad) > 0 && len(candidates) > 0 {
		good = slices.Concat(f.ordinary(c, onFiles), mended)
	}
	fitted, err := graduate.Fit(ctx, c, candidates, bad, good)
	if err == nil && len(fitted.Caught) > 0 && onFiles && c.Rule.Kind() == rules.ExprRule {
		fitted.Convention, err = f.widened(ctx, fitted.Convention, listed, suited)
	}
	return trial{
		convention: fitted.Convention, tried: len(bad) - len(fitted.Unchecked), caught: len(fitted.Caught),
		untyped: len(fitted.Unchecked) >= 2 && 3*len(fitted.Unchecked) >= len(bad),
	}, err
}

// namesFiles reports whether globs pick files by more than their kind.
func namesFiles(globs []string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return !strings.HasPrefix(glob, "**/*.") })
}

// scene returns what a reviewer saw. In the clone that is a difference, so that a rule must fire on what the author wrote,
// unless the reviewer pointed at old code beside it.
func (f Fitter) scene(ctx context.Context, rule rules.Rule, r *review.Comment) (graduate.Case, bool) {
	if whole, inClone := evidence.Revision(ctx, f.Repo, r); inClone {
		if r.Old && rule.Scope() != rules.EachFile {
			return whole, true
		}
		if record := evidence.Record(ctx, f.Repo, []*review.Comment{r}); len(record.Comments) > 0 {
			return record.Comments[0].Seen, true
		}
	}
	if r.Place == review.OnChange && rule.Scope() == rules.EachCommit {
		return graduate.Case{}, false // Its commits are not in the history.
	}
	return evidence.Commented(rule, r)
}

// ordinary returns samples of what the project does: its latest changes' messages, or their edits of
// single files. Old code would break every value of an option alike, so whole files are the smaller part.
func (f Fitter) ordinary(c rules.Convention, onFiles bool) []graduate.Case {
	var cases []graduate.Case
	take := func(from *change.Change, n int) {
		// A whole tree does not count its lines.
		files := only(from.Files, func(file change.File) bool { return c.Covers(file.Path) && (file.Added > 0 || from.All) })
		cases = append(cases, singly(from, spread(files, n))...)
	}
	for _, past := range f.Project.Recent {
		if !onFiles {
			cases = append(cases, graduate.Case{Change: past.Change})
		} else if len(cases) < sampleSize {
			take(past.Change, 1)
		}
	}
	if onFiles && f.Project.Tree != nil {
		take(f.Project.Tree, sampleSize/2+max(sampleSize/2-len(cases), 0))
	}
	return cases
}
