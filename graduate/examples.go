package graduate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// part returns what a snippet among the convention's examples stands for.
func (g *graduation) part(example rules.Example) Part {
	c := g.convention
	if example.Path != "" || c.Judge == nil || c.Rule != nil && c.Rule.OnFiles() {
		return InFile
	}
	sights := c.Judge.Sights()
	isCode := strings.ContainsAny(cmp.Or(example.Bad, example.Good, &rules.Sample{}).Snippet, "{=") || len(sights) == 1
	switch {
	case slices.Contains(sights, rules.SeesDiff) && isCode:
	case slices.Contains(sights, rules.SeesTitle):
		return InTitle
	case slices.Contains(sights, rules.SeesCommits):
		return InCommit
	case slices.Contains(sights, rules.SeesDescription):
		return InDescription
	}
	return InFile
}

// misreads reports whether a rule would take the convention's snippets for
// something else than they are, as a rule on lines would take a title.
func (g *graduation) misreads(r rules.Rule) bool {
	return g.convention.Rule == nil && slices.ContainsFunc(g.convention.Examples, func(e rules.Example) bool {
		if e.Bad == nil || e.Bad.Snippet == "" {
			return false
		}
		if g.part(e) == InFile || r.OnFiles() {
			return (g.part(e) == InFile) != r.OnFiles()
		}
		words := map[rules.Sight]string{rules.SeesTitle: "title", rules.SeesCommits: "commit", rules.SeesDescription: "description"}
		return !slices.ContainsFunc(g.convention.Judge.Sights(), func(s rules.Sight) bool {
			return words[s] != "" && strings.Contains(r.Require+r.Forbid, words[s])
		})
	})
}

// pairsOf returns the pairs in an example; a good side alone gives counterexamples.
func (g *graduation) pairsOf(e rules.Example) []Pair {
	if e.Good == nil {
		return nil
	}
	bad, good := *cmp.Or(e.Bad, &rules.Sample{}), *e.Good
	pairs := []Pair{
		{Part: g.part(e), Path: e.Path, Before: bad.Snippet, After: good.Snippet, standsIn: g.snippetPath},
		{Part: InTitle, Before: bad.Title, After: good.Title},
		{Part: InDescription, Before: bad.Description, After: good.Description},
	}
	for i, message := range good.Commits {
		pairs = append(pairs, Pair{Part: InCommit, After: message})
		if i < len(bad.Commits) {
			pairs[len(pairs)-1].Before = bad.Commits[i]
		}
	}
	for _, path := range slices.Sorted(maps.Keys(good.Files)) {
		pairs = append(pairs, Pair{Path: path, Before: bad.Files[path], After: good.Files[path]})
	}
	return slices.DeleteFunc(pairs, func(p Pair) bool { return p.Before == p.After })
}

// lessons returns the pairs that a rule may be derived from, and every good side as a counterexample.
func (g *graduation) lessons() (pairs, counterexamples []Pair) {
	for _, e := range g.convention.Examples {
		for _, p := range g.pairsOf(e) {
			if p.Before != "" && !g.heldOut(p) {
				pairs = append(pairs, p)
			}
			p.Before = ""
			counterexamples = append(counterexamples, p)
		}
	}
	for _, comment := range g.Comments[:g.later] {
		if comment.Pair != nil && comment.Pair.Before != "" {
			pairs = append(pairs, *comment.Pair)
			pairs[len(pairs)-1].occasion = comment.Change
		}
	}
	return pairs, counterexamples
}

// heldOut reports whether an example is one of the comments that no rule may be derived from.
func (g *graduation) heldOut(p Pair) bool {
	return slices.ContainsFunc(g.Comments[g.later:], func(c Comment) bool {
		return c.Pair != nil && squeeze(c.Pair.Before) == squeeze(p.Before)
	})
}

// different counts the bad examples, and the good ones, that differ in more than spacing.
func (g *graduation) different() (bad, good int) {
	seen := [2]map[string]bool{{}, {}}
	for _, e := range g.convention.Examples {
		for side, sample := range []*rules.Sample{e.Bad, e.Good} {
			if sample != nil {
				seen[side][squeeze(sampleText(*sample))] = true
			}
		}
	}
	return len(seen[0]), len(seen[1])
}

func sampleText(s rules.Sample) string {
	if s.Snippet != "" {
		return s.Snippet
	}
	data, _ := json.Marshal(s) // It holds only strings and numbers.
	return string(data)
}

// shortfall says why there is too little to prove any rule with, if there is.
func (g *graduation) shortfall() string {
	bad, good := g.different()
	if pairs, _ := g.lessons(); len(pairs) > 1 && distinct(pairs, []int{0, len(pairs) - 1}) {
		return ""
	}
	if have := min(bad, good) + len(g.Comments); have < 2 {
		return fmt.Sprintf("a rule needs two different before/after pairs behind it, and there %s; add examples with both bad and good",
			[]string{"are none", "is one"}[have])
	}
	return ""
}
