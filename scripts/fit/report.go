package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lore/lore/internal/learning/discover/group"
)

// report prints a row of figures for the first 150 groups.
func (p *project) report(list bool) {
	const limit, top = 150, 20
	p.regroup()
	slices.SortStableFunc(p.groups, group.Best)
	found, ever := map[string]bool{}, map[string]bool{}
	var first, own, quotes, fitting int
	for rank, whole := range p.groups {
		g := p.grouping.Of(p.grouping.WithoutStrays(whole))
		label := p.match(g)
		chance := map[int]float64{}
		for _, i := range g.Members {
			chance[i] = p.grouping.Belongs(p.space.Comments[i], g)
		}
		best := slices.SortedFunc(slices.Values(g.Members), func(i, j int) int { return cmp.Compare(chance[j], chance[i]) })[:2]
		if list && rank < limit {
			fmt.Printf("%3d %.2f %3d %-30s %.60q %.60q\n", rank+1, whole.Confidence*whole.Novelty, len(g.Members), label, p.space.Comments[best[0]].Prose, p.space.Comments[best[1]].Prose)
		}
		if label != "" {
			ever[label] = true
		}
		if label == "" || rank >= limit {
			continue
		}
		quotes += len(best)
		fitting += count(p.labelOf(best[0]) == label) + count(p.labelOf(best[1]) == label)
		first += count(!found[label] && rank < top)
		own += count(!found[label] && p.own[label])
		found[label] = true
	}
	fmt.Printf("| %s | %d | %s | %s | %s | %s | %s |\n", p.name, len(p.groups),
		share(len(found), len(p.size)), share(own, len(p.own)), share(first, top), share(fitting, quotes), share(len(ever), len(p.size)))
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func share(part, whole int) string {
	if whole == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", float64(part)/float64(whole))
}
