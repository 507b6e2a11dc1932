package catalogued

import (
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Options are fitted on this many comments, and on as many samples of ordinary work.
const sampleSize = 24

// A trial is how one catalogue convention did on a topic's comments.
type trial struct {
	convention    rules.Convention
	tried, caught int
	untyped       bool // it would take types to tell
}

// candidates returns the values to try for a convention's options: the catalogue's, and the project's module path where one is wanted.
func (p *prober) candidates(c rules.Convention) map[string][]json.RawMessage {
	values := map[string][]json.RawMessage{}
	maps.Copy(values, catalog.Hints(c.ID).Options)
	if c.Rule != nil && c.Rule.Options["local"] != nil && p.repo != nil && p.repo.Root != "" {
		data, _ := fs.ReadFile(p.repo.WorkTree(), "go.mod") // Without one there is no path to try.
		if module := modfile.ModulePath(data); module != "" {
			values["local"] = append(slices.Clone(values["local"]), rules.SetOption(nil, "local", []string{module})["local"])
		}
	}
	return values
}

// try fits a convention's paths and options to the comments.
func (p *prober) try(ctx context.Context, c rules.Convention, candidates map[string][]json.RawMessage, comments []*review.Comment) (trial, error) {
	if c.Rule == nil {
		if c.Paths == nil && slices.Equal(c.Judge.Sights(), []rules.Sight{rules.SeesDiff}) {
			c.Paths = review.Paths(comments, p.comments)
		}
		return trial{convention: c}, nil
	}
	onFiles := c.Rule.OnFiles()
	switch paths := review.Paths(comments, p.comments); {
	case onFiles && c.Rule.Kind() == rules.ExprRule && paths != nil && !namesFiles(c.Paths):
		c.Paths = paths
	case onFiles && c.Paths == nil && c.Rule.Kind() != rules.ExprRule:
		c.Paths = []string{review.Folder(comments, p.comments) + "**/*.go"}
	case !onFiles && c.Rule.Scope() == rules.EachChange && strings.Contains(c.Rule.When+c.Rule.Require, "files"):
		return trial{convention: c}, nil // A history does not say which files a revision had.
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
		if one, ok := p.scene(ctx, *c.Rule, r); ok {
			bad = append(bad, one)
			seen[r.Change]++
			if after, ok := evidence.After(r); ok && r.Edit.Small() {
				mended = append(mended, after)
			}
		}
	}
	var good []graduate.Case
	if len(bad) > 0 {
		good = p.ordinary(ctx, c, onFiles)
	}
	fitted, err := graduate.Fit(ctx, c, candidates, bad, slices.Concat(good, mended))
	return trial{
		convention: fitted.Convention, tried: len(bad) - len(fitted.Unchecked), caught: len(fitted.Caught),
		untyped: len(fitted.Unchecked) >= 2 && 3*len(fitted.Unchecked) >= len(bad),
	}, err
}

// namesFiles reports whether globs pick files by more than their kind.
func namesFiles(globs []string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return !strings.HasPrefix(glob, "**/*.") })
}

func (p *prober) scene(ctx context.Context, rule rules.Rule, r *review.Comment) (graduate.Case, bool) {
	if evidence.NeedsWholeFile(rule) {
		if one, ok := evidence.Revision(ctx, p.repo, r); ok {
			return one, true
		}
	}
	if r.Place == review.OnChange && rule.Scope() == rules.EachCommit {
		return graduate.Case{}, false // Its commits are not in the history.
	}
	return evidence.Commented(rule, r)
}

// ordinary returns samples of what the project lets pass: its latest commit
// messages, or code from its changes on which nobody remarked.
func (p *prober) ordinary(ctx context.Context, c rules.Convention, onFiles bool) []graduate.Case {
	if !onFiles {
		if p.commits == nil && p.repo != nil {
			log, _ := p.repo.Log(ctx, git.LogOptions{Limit: 4 * sampleSize, NoMerges: true}) // An empty repository has no samples.
			for _, commit := range log {
				r := &review.Comment{Title: commit.Subject, Author: commit.Author, Date: commit.AuthorDate}
				p.commits = append(p.commits, evidence.Message(r, commit.Subject+"\n\n"+commit.Body))
			}
		}
		return p.commits
	}
	if c.Rule.Scope() == rules.EachFile || c.Rule.Analyzer == "gofmt" {
		return nil // A hunk is not a file, and one made into a file is not laid out as its author's was.
	}
	var cases []graduate.Case
	seen := map[int]bool{}
	for _, r := range slices.Backward(p.comments) {
		if len(cases) == sampleSize {
			break
		}
		if r.Path != "" && !seen[r.Change] && c.Covers(r.Path) {
			if one, ok := evidence.Ordinary(*c.Rule, r); ok {
				cases, seen[r.Change] = append(cases, one), true
			}
		}
	}
	return cases
}
