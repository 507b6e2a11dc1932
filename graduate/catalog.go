package graduate

import (
	"cmp"
	"context"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/english"

	"github.com/lore/lore/analyzers"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A template is a built-in rule, with the stems of its words.
type template struct {
	rules.Convention
	source             string
	name, summary, all map[string]bool
}

var templates = sync.OnceValue(func() []template {
	var list []template
	add := func(c rules.Convention, source string) {
		if c.Rule != nil {
			list = append(list, template{c, source, stems(c.ID), stems(c.Summary), stems(c.ID, c.Summary, c.Why, c.Advice)})
		}
	}
	for _, c := range catalog.All() {
		add(c, "the catalogue's "+c.ID)
	}
	for _, info := range analyzers.List() {
		if _, err := analyzers.New(info.Name, nil); err == nil {
			summary, _, _ := strings.Cut(info.Doc, "\n")
			add(rules.Convention{ID: info.Name, Summary: summary, Rule: &rules.Rule{Analyzer: info.Name}}, "the analyzer "+info.Name)
		}
	}
	return list
})

// maxTemplates bounds the built-in rules that are tried on one convention.
const maxTemplates = 6

// catalogCandidates returns the built-in rules that ask for the same thing, with their options fitted.
//
// The words must agree as well as the examples: "fix stuff" and "Close the
// file on error" are told apart by a rule on capitals too, but only by chance.
func (g *graduation) catalogCandidates(ctx context.Context) []candidate {
	c := g.convention
	own, summary := stems(c.ID, c.Summary), stems(c.Summary)
	type related struct {
		template
		likeness float64
		agrees   bool
	}
	var alike []related
	for _, t := range templates() {
		byName, bySummary := share(t.name, own), share(t.summary, own)
		likeness := byName + bySummary + share(summary, t.all)
		agrees := t.ID == c.ID || byName == 1 && likeness > 1.5 || bySummary >= 0.6
		// Comments that the rule would have made are evidence of their own, so then less agreement will do.
		agrees = agrees || len(g.Comments) >= 2 && likeness >= 1.6
		if (agrees || len(g.Comments) >= 2 && likeness >= 0.7) && !g.misreads(*t.Rule) && g.canApply(t.Convention) && !g.bansOtherwise(t.Convention) {
			alike = append(alike, related{t, likeness, agrees})
		}
	}
	slices.SortStableFunc(alike, func(a, b related) int { return cmp.Compare(b.likeness, a.likeness) })

	var candidates []candidate
	var parts []part
	for _, t := range alike[:min(len(alike), maxTemplates)] {
		e := g.with(*t.Rule, t.source)
		e.guess, e.named, e.describes = !t.agrees, t.agrees, describes(*t.Rule)
		e.Paths = g.pathsFor(t.Convention)
		if len(e.Paths) == 0 && len(t.Paths) > 0 && len(c.Paths) > 0 {
			continue
		}
		e.Exclude, e.Include = union(e.Exclude, g.excludesFor(t.Convention)), union(e.Include, t.Include)
		if t.Judge != nil {
			e.confirm = "the catalogue's rule only finds candidates"
		}
		e = g.fitted(ctx, e, t.ID)
		candidates, parts = append(candidates, e), append(parts, part{t.template, e})
	}
	if both, ok := g.combined(parts); ok {
		candidates = append(candidates, both)
	}
	return candidates
}

// bansOtherwise reports whether a built-in rule forbids other things beside the names that the summary does, as one on all of
// package sort does for sort.Slice, or lets them off in some places. Only reviews could show that this is meant too.
func (g *graduation) bansOtherwise(t rules.Convention) bool {
	banned := g.words.BannedNames()
	has := count(t.Rule.Pattern, func(pattern string) bool {
		return slices.ContainsFunc(banned, func(name string) bool { return strings.Contains(pattern, name) })
	})
	return len(g.Comments) == 0 && t.ID != g.convention.ID && has > 0 && (has < len(t.Rule.Pattern) || len(t.Rule.NotInside) > 0)
}

// commentedPaths returns the files of the comments that a rule may be derived from. A comment on a message has "".
func (g *graduation) commentedPaths() []string {
	var paths []string
	for _, comment := range g.Comments[:g.later] {
		paths = append(paths, comment.Seen.Path)
	}
	return paths
}

// canApply reports whether a built-in rule looks where the reviewers did.
func (g *graduation) canApply(t rules.Convention) bool {
	paths := g.commentedPaths()
	applies := count(paths, func(name string) bool {
		if name == "" || !t.Rule.OnFiles() {
			return (name != "") == t.Rule.OnFiles()
		}
		return readsAnyText(t) || rules.Match(t.Paths, name) || len(t.Paths) == 0 && slices.Contains(lang.ForRule(t.Rule.Language, nil), lang.Of(name))
	})
	return float64(applies) >= madeComments*float64(len(paths))
}

// readsAnyText reports whether a built-in rule is on text of many kinds, so that its paths are only a default.
func readsAnyText(t rules.Convention) bool {
	return t.Rule.Kind() == rules.ExprRule && (len(t.Paths) == 0 || count(lang.All(), func(l lang.Language) bool { return l.MayMatch(t.Paths) }) > len(lang.All())/2)
}

// pathsFor returns the paths on which a built-in rule would stand for the convention. A
// rule on any text is for the kinds of file that were commented on. Once those
// are several, the request is not about one language, and the rule's own paths count too.
func (g *graduation) pathsFor(t rules.Convention) []string {
	const severalKinds = 3
	if len(g.convention.Paths) > 0 || !t.Rule.OnFiles() || !readsAnyText(t) {
		return intersect(g.convention.Paths, t.Paths)
	}
	paths := g.commentedPaths()
	kinds := derive.Kinds(paths)
	if len(kinds) == 0 || len(t.Paths) == 0 && len(g.words.Kinds()) == 0 {
		return t.Paths
	}
	if g.words.SaysEveryFile() {
		return nil
	}
	if len(kinds) < severalKinds || len(g.words.Kinds()) > 0 {
		return union(kinds, g.words.Kinds())
	}
	return union(t.Paths, derive.Kinds(slices.DeleteFunc(paths, func(name string) bool { return rules.Match(t.Paths, name) })))
}

// excludesFor returns a built-in rule's exclusions, without those in which this project's reviewers do ask for it.
func (g *graduation) excludesFor(t rules.Convention) []string {
	return slices.DeleteFunc(slices.Clone(t.Exclude), func(glob string) bool {
		return slices.ContainsFunc(g.commentedPaths(), func(name string) bool { return rules.Match([]string{glob}, name) })
	})
}

// intersect returns globs for what two lists both cover, as far as that can be spelled. An empty list covers everything.
func intersect(own, other []string) []string {
	if len(own) == 0 || len(other) == 0 {
		return slices.Concat(own, other)
	}
	var both []string
	for _, a := range own {
		for _, b := range other {
			switch folder, isFolder := strings.CutSuffix(a, "/**"); {
			case rules.Match([]string{b}, a):
				both = union(both, []string{a})
			case rules.Match([]string{a}, b):
				both = union(both, []string{b})
			case isFolder && strings.HasPrefix(b, "**/"):
				both = union(both, []string{folder + "/" + b})
			}
		}
	}
	return both
}

// importCandidates forbids the imports that two different pairs dropped.
func (g *graduation) importCandidates(pairs []Pair) []candidate {
	dropped := map[string][]int{}
	for i, p := range pairs {
		after := importsOf(p.After)
		for _, path := range importsOf(p.Before) {
			if !slices.Contains(after, path) {
				dropped[path] = append(dropped[path], i)
			}
		}
	}
	maps.DeleteFunc(dropped, func(path string, behind []int) bool {
		// Any edit may happen to remove the last use of a package; the convention must be about it.
		named := share(stems(source.PackageName(path)), stems(g.convention.ID, g.convention.Summary)) > 0
		return !named || !distinct(pairs, behind)
	})
	if len(dropped) == 0 {
		return nil
	}
	rule := rules.Rule{Analyzer: "forbiddenimport", Options: rules.SetOption(nil, "imports", slices.Sorted(maps.Keys(dropped)))}
	return []candidate{g.with(rule, "the analyzer forbiddenimport")}
}

func importsOf(code string) []string {
	var paths []string
	for _, header := range []string{"", "package p\n"} {
		if file, err := parser.ParseFile(token.NewFileSet(), "", header+code, parser.ImportsOnly); err == nil {
			for _, spec := range file.Imports {
				paths = append(paths, source.ImportPath(spec))
			}
		}
	}
	return paths
}

// stems returns the words of texts that carry meaning, reduced to their stems.
func stems(texts ...string) map[string]bool {
	found := map[string]bool{}
	for _, stem := range new(english.Stemmer).Stems(strings.Join(texts, " ")) {
		found[stem] = true
	}
	return found
}

// share returns the part of words that is among others.
func share(words, others map[string]bool) float64 {
	return float64(count(slices.Collect(maps.Keys(words)), func(word string) bool { return others[word] })) / float64(max(len(words), 1))
}

func union[T comparable](a, b []T) []T {
	return append(slices.Clone(a), slices.DeleteFunc(slices.Clone(b), func(item T) bool { return slices.Contains(a, item) })...)
}
