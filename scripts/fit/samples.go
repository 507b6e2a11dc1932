package main

import (
	"math"
	"slices"

	"github.com/lore/lore/internal/learning/discover/group"
)

// fit returns the weights that all the projects give. It leaves each project
// with the groups that it gets from weights fitted on the others.
func fit(projects []*project) group.Weights {
	// By the project that is left out; the last leaves out none.
	weights := make([]group.Weights, len(projects)+1)
	for i := range weights {
		weights[i] = group.Weights{}
	}
	for _, stage := range []struct {
		question group.Question
		penalty  float64
		samples  func(*project) []sample
	}{
		{group.Asks, 15, askSamples(widespread(projects))},
		{group.Pair, 1, pairSamples},
		{group.Twin, 1, twinSamples},
		{group.Convention, 1, conventionSamples},
		{group.Quote, 1, quoteSamples},
	} {
		var samples [][]sample
		for _, p := range projects {
			samples = append(samples, stage.samples(p))
		}
		for out, w := range weights {
			others := slices.Concat(samples[:out]...)
			others = append(others, slices.Concat(samples[min(out+1, len(samples)):]...)...)
			w[stage.question] = regress(others, stage.penalty)
		}
		for i, p := range projects {
			p.grouping = p.space.With(weights[i])
		}
	}
	return weights[len(projects)]
}

// widespread returns the features of comments that are frequent in all projects but one.
// Only those get a weight, so that no project's own words end up in the table.
func widespread(projects []*project) map[string]bool {
	const often = 8
	holders, kept := map[string]int{}, map[string]bool{}
	for _, p := range projects {
		counts := map[string]int{}
		for i := range p.label {
			for _, f := range p.space.AskFeatures(i) {
				counts[f.Name]++
				holders[f.Name] += count(counts[f.Name] == often)
				kept[f.Name] = holders[f.Name] >= len(projects)-1
			}
		}
	}
	return kept
}

// In all the samples, a comment of a large convention weighs less, since finding a small one counts as much.
func askSamples(kept map[string]bool) func(*project) []sample {
	return func(p *project) (samples []sample) {
		for i, label := range p.label {
			features := slices.DeleteFunc(slices.Clone(p.space.AskFeatures(i)), func(f group.Feature) bool { return !kept[f.Name] })
			s := sample{features, label != "", 1}
			if s.yes {
				s.weight = min(1.5, 5/math.Sqrt(float64(p.size[label])))
			}
			samples = append(samples, s)
		}
		return samples
	}
}

// pairSamples takes every few of the pairs, and weighs them up to stand for the rest.
func pairSamples(p *project) (samples []sample) {
	for k, pair := range p.pairs {
		a, b := p.label[pair[0]], p.label[pair[1]]
		weight, every := 1.0, 4
		switch {
		case a == "" && b == "":
			weight, every = 0.3, 16 // The labels miss conventions, so these may well be alike.
		case a == b:
			weight, every = min(2, 15/float64(p.size[a])), 1+p.size[a]/20
		}
		if k%every == 0 {
			samples = append(samples, sample{p.grouping.PairFeatures(nil, int(pair[0]), int(pair[1])), a != "" && a == b, weight * float64(every)})
		}
	}
	return samples
}

func twinSamples(p *project) (samples []sample) {
	p.groups = p.grouping.Link(p.pairs)
	for _, pair := range p.grouping.Twins(p.groups) {
		a, b := p.groups[pair[0]], p.groups[pair[1]]
		if p.match(a) != "" && p.match(b) != "" {
			weight := math.Sqrt(float64(min(len(a.Members), len(b.Members), 16)) / 4)
			samples = append(samples, sample{p.grouping.TwinFeatures(a, b), p.match(a) == p.match(b), weight})
		}
	}
	return samples
}

func conventionSamples(p *project) (samples []sample) {
	p.groups = p.grouping.Merge(p.groups)
	for _, g := range p.groups {
		samples = append(samples, sample{p.grouping.ConventionFeatures(g), p.match(g) != "", 1})
	}
	return samples
}

func quoteSamples(p *project) (samples []sample) {
	for _, g := range p.groups {
		label := p.match(g)
		if label == "" {
			continue
		}
		for _, i := range g.Members {
			samples = append(samples, sample{p.grouping.QuoteFeatures(g, i), p.label[i] == label, min(1, 8/float64(len(g.Members)))})
		}
	}
	return samples
}
