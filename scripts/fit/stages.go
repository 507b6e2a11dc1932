package main

import (
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/internal/learning/discover/group"
)

// A stage fits the answer to one question.
type stage struct {
	question group.Question
	penalty  float64
	samples  func(*project) []sample
	// A word gets a weight only if the projects of this many owners each have it this often, so that no project's own words end up in the table.
	owners, often int
}

var stages = []stage{
	{group.Asks, 15, askSamples, 4, 10},
	{group.Pair, 10, pairSamples, 0, 0},
	{group.Twin, 30, twinSamples, 0, 0},
	{group.Request, 3, requestSamples, 2, 2},
	{group.BorneOut, 10, borneOutSamples, 0, 0},
	{group.Convention, 30, conventionSamples, 0, 0},
	{group.Quote, 10, quoteSamples, 0, 0},
}

// fit returns weights by the owner that was left out, and under "" those of all the projects. It leaves each project with the groups that it
// gets from weights fitted on other owners' projects, since those of one owner share their reviewers.
func fit(projects []*project) map[string]group.Weights {
	weights := map[string]group.Weights{"": {}}
	for _, p := range projects {
		if weights[p.owner] == nil {
			weights[p.owner] = group.Weights{}
		}
		p.weights = weights[p.owner]
	}
	owners := slices.Sorted(maps.Keys(weights))
	for _, s := range stages {
		samples := make([][]sample, len(projects))
		inParallel(len(projects), func(i int) { samples[i] = s.samples(projects[i]) })
		inParallel(len(owners), func(k int) {
			byOwner := map[string][]sample{}
			for i, p := range projects {
				if p.owner != owners[k] {
					byOwner[p.owner] = append(byOwner[p.owner], samples[i]...)
				}
			}
			weights[owners[k]][s.question] = regress(s.pooled(byOwner), s.penalty)
		})
	}
	return weights
}

// pooled returns all the samples, without the words that too few owners have.
func (s stage) pooled(byOwner map[string][]sample) (all []sample) {
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		all = append(all, byOwner[owner]...)
	}
	if s.owners == 0 {
		return all // It weighs no words.
	}
	holders := map[string]int{}
	for _, samples := range byOwner {
		counts := map[string]int{}
		for _, one := range samples {
			for _, f := range one.features {
				if one.yes {
					counts[f.Name]++
					holders[f.Name] += count(counts[f.Name] == s.often)
				}
			}
		}
	}
	for i := range all {
		all[i].features = slices.DeleteFunc(slices.Clone(all[i].features), func(f group.Feature) bool {
			return strings.Contains(f.Name, ": ") && holders[f.Name] < s.owners
		})
	}
	return all
}

func inParallel(n int, do func(i int)) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		workers.Go(func() error { do(i); return nil })
	}
	_ = workers.Wait() // No job returns an error.
}
