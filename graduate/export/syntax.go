package export

import (
	"iter"
	"slices"

	"github.com/lore/lore/analyzers/pattern"
)

// walk yields a part of a pattern and all that is in it.
func walk(root *pattern.Node) iter.Seq[*pattern.Node] {
	all := []*pattern.Node{root}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Children...)
	}
	return slices.Values(all)
}

// uses counts how often each named hole stands in a pattern.
func uses(root *pattern.Node) map[string]int {
	counts := map[string]int{}
	for n := range walk(root) {
		if (n.Kind == "hole" || isRun(n)) && n.Text != "_" {
			counts[n.Text]++
		}
	}
	return counts
}

func isRun(n *pattern.Node) bool { return n.Kind == "run" }

func onlyRuns(items []*pattern.Node) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(n *pattern.Node) bool { return !isRun(n) })
}
