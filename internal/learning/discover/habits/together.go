package habits

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

const (
	sweeping = 40 // a change of more files has everything in it, and shows no pair
	maxPairs = 4
	// Without a sign that one file is made from the other, a pair needs more occasions than other habits do.
	manyOccasions = 15
)

var (
	// Package managers keep their own files in step, and a test follows its code without being told.
	selfKept = lazy.Regexp(`(^|/)(go\.(mod|sum|work)(\.sum)?|package\.json|[^/]*[.-]lock(\.\w+)?|test_[^/]*|[^/]*[._](test|spec)\.\w+)$|(^|/)tests?/`)
	// A path with none of these means itself as a glob.
	globSyntax = lazy.Regexp(`[*?\[\]{}\\!]|[^ -~]`)
	generated  = lazy.Regexp(`(?i)code generated|do not edit|auto-?generated|automatically generated|@generated`)
)

// together finds files that are hardly ever changed without another.
func (p *project) together(ctx context.Context, landings []landed.Landing) ([]Habit, error) {
	touching, counts := map[string][]landed.Landing{}, map[string]int{}
	for _, l := range landings {
		for _, f := range l.Files {
			if touching[f.Path] = append(touching[f.Path], l); len(l.Files) <= sweeping && !selfKept().MatchString(f.Path) && !globSyntax().MatchString(f.Path) {
				counts[f.Path]++
			}
		}
	}
	var habits []Habit
	used := map[string]bool{}
	for _, source := range commonest(counts, fewestOccasions) {
		with := map[string]int{}
		for _, l := range touching[source] {
			for _, f := range l.Files {
				if len(l.Files) <= sweeping && f.Path != source && counts[f.Path] > 0 {
					with[f.Path]++
				}
			}
		}
		companions := commonest(with, (9*counts[source]+9)/10)
		// A file that is in a good part of all changes is beside any other by chance.
		companions = slices.DeleteFunc(companions, func(name string) bool {
			return 3*len(touching[name]) > len(landings) || !p.follows(ctx, source, name, counts[source])
		})
		if used[source] || len(companions) == 0 || used[companions[0]] && len(companions) > 1 || len(habits) == maxPairs {
			continue
		}
		h, ok, err := p.pair(ctx, source, companions[0], touching[source])
		if err != nil {
			return nil, err
		}
		if ok {
			habits, used[source] = append(habits, h), true
			for _, name := range companions {
				used[name] = true
			}
		}
	}
	return habits, nil
}

// follows reports whether a companion could be meant to follow a source. Both
// must still exist. Two files of code that is written by hand are merely coupled.
func (p *project) follows(ctx context.Context, source, companion string, occasions int) bool {
	tree, made := p.repo.Tree(ctx, p.tip()), map[string]bool{}
	for _, name := range []string{source, companion} {
		data, err := fs.ReadFile(tree, name)
		if err != nil {
			return false
		}
		made[name] = generated().Match(data[:min(len(data), 1000)])
	}
	code := func(name string) bool {
		return slices.Contains(strings.Fields(".go .c .cc .cpp .h .java .js .jsx .py .rb .rs .ts .tsx"), path.Ext(name))
	}
	return !made[source] && (made[companion] || stem(source) == stem(companion) && !code(source) || !code(companion) && occasions >= manyOccasions)
}

func stem(name string) string {
	first, _, _ := strings.Cut(path.Base(name), ".")
	return first
}

func (p *project) pair(ctx context.Context, source, companion string, landings []landed.Landing) (Habit, bool, error) {
	c, _ := catalog.Get("changed-together")
	c = withOption(withOption(c, "source", source), "companion", companion)
	c.ID, c.Summary = english.ID("update", path.Base(companion), "with", path.Base(source)), fmt.Sprintf("When %s changes, update %s too.", source, companion)
	c.Why, c.Advice = "The two have nearly always changed together, so one without the other is likely to be an oversight.", ""
	c.Examples = []rules.Example{{
		Bad:  &rules.Sample{Files: map[string]string{source: "new\n"}},
		Good: &rules.Sample{Files: map[string]string{source: "new\n", companion: "new\n"}},
	}}
	var changes []*change.Change
	for _, l := range landings[:min(len(landings), headerChanges)] {
		files := slices.DeleteFunc(slices.Clone(l.Files), func(f change.File) bool { return f.Path != source && f.Path != companion })
		changes = append(changes, p.changeOf(ctx, l, files))
	}
	records, err := measure(ctx, []rules.Convention{c}, changes)
	if err != nil || !records[0].holds(fewestOccasions) {
		return Habit{}, false, err
	}
	return records[0].habit(c, records[0].basis("changes to "+source), 0.85), true, nil
}
