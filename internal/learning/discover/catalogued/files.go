package catalogued

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// readsFileList reports whether a rule asks which files a change has, as one that wants a test with the code does.
func readsFileList(rule rules.Rule) bool {
	return !rule.OnFiles() && rule.Scope() == rules.EachChange && strings.Contains(rule.When+rule.Require, "files")
}

// tryOnCommits is [Fitter.try] for a rule on the list of files, which only the clone has. It takes the strictest
// options that the project mostly keeps. Where there are none, or they miss most requests, the rule is left untried.
func (f Fitter) tryOnCommits(ctx context.Context, c rules.Convention, candidates map[string][]json.RawMessage, comments []*review.Comment) (trial, error) {
	var bad []graduate.Case
	seen := map[int]bool{}
	for _, r := range comments {
		if len(bad) == sampleSize || seen[r.Change] || f.Repo == nil || r.Commit == "" || !f.Repo.Has(ctx, r.Commit) {
			continue
		}
		// A commit that cannot be compared with its parent shows nothing.
		if diff, err := f.Repo.Change(ctx, r.Commit+"^", r.Commit); err == nil {
			bad, seen[r.Change] = append(bad, graduate.Case{Change: diff}), true
		}
	}
	readings := []rules.Convention{c}
	for _, name := range slices.Sorted(maps.Keys(candidates)) {
		for _, value := range candidates[name] {
			readings = append(readings, withOption(c, name, value))
		}
	}
	good, fires := f.ordinary(c, false), false
	for _, reading := range readings {
		fitted, err := graduate.Fit(ctx, reading, nil, bad, good)
		if err != nil {
			return trial{}, err
		}
		fires = fires || len(fitted.Caught) > 0
		if caught := len(fitted.Caught); caught >= 2 && 3*caught >= len(bad) && 4*len(fitted.Noise) <= len(good) {
			return trial{convention: fitted.Convention, tried: len(bad), caught: caught}, nil
		}
	}
	if !fires {
		return trial{convention: c, tried: len(bad)}, ctx.Err() // It may look for a file that the project does not have.
	}
	return trial{convention: c}, ctx.Err()
}
