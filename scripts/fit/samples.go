package main

import (
	"context"
	"log"
	"math"
	"slices"

	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/past/review"
)

// In all the samples, a comment of a large convention weighs less, since finding a small one counts as much.
func (p *project) weightOf(label string) float64 {
	if label == "" {
		return 1
	}
	return min(1.5, 5/math.Sqrt(float64(p.size[label])))
}

func askSamples(p *project) (samples []sample) {
	if p.thin {
		return nil // The whole history has the same comments.
	}
	for i, r := range p.space.Comments {
		samples = append(samples, sample{p.space.AskFeatures(i), p.label[r.Thread] != "", p.weightOf(p.label[r.Thread])})
	}
	return samples
}

// pairSamples takes every few of the pairs, and weighs them up to stand for the rest.
func pairSamples(p *project) (samples []sample) {
	p.grouping = p.space.With(p.weights)
	for k, pair := range p.pairs {
		a, b := p.labelOf(int(pair[0])), p.labelOf(int(pair[1]))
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

func requestSamples(p *project) []sample {
	var err error
	if p.hearing, err = p.reading.Hear(context.Background(), p.grouping, p.grouping.Merge(p.groups)); err != nil {
		log.Fatalf("%s: a rule of the catalogue does not run: %v", p.name, err)
	}
	return p.sightingSamples(p.hearing.RequestFeatures)
}

func borneOutSamples(p *project) []sample {
	p.hearing.WeighAlone()
	return p.sightingSamples(p.hearing.BorneOutFeatures)
}

// sightingSamples has none for a history whose labels name no rules.
func (p *project) sightingSamples(features func(*catalogued.Sighting) []group.Feature) (samples []sample) {
	if len(p.rules) == 0 {
		return nil
	}
	for _, s := range p.hearing.Sightings {
		one := sample{features(s), p.asksFor(s.Comment.Thread, s.Rule), 1}
		if one.yes {
			one.weight = p.weightOf(p.label[s.Comment.Thread])
		}
		samples = append(samples, one)
	}
	return samples
}

func (p *project) asksFor(thread, rule string) bool {
	return slices.Contains(p.rules[p.label[thread]], rule) || slices.Contains(p.asked[thread], rule)
}

// conventionSamples are the groups as discovery has them: the rules take their comments first.
func conventionSamples(p *project) (samples []sample) {
	p.requests, p.groups = p.hearing.Requests(), nil
	for _, request := range p.requests {
		p.grouping.Attest(request.Comments, func(r *review.Comment) float64 { return request.Chances[r] })
		p.groups = append(p.groups, p.grouping.Of(request.Comments))
	}
	p.regroup()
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
			samples = append(samples, sample{p.grouping.QuoteFeatures(g, i), p.labelOf(i) == label, min(1, 8/float64(len(g.Members)))})
		}
	}
	return samples
}

// regroup keeps the groups of the rules, and adds those of the other comments.
func (p *project) regroup() {
	ruled := p.groups[:len(p.requests)]
	p.groups = slices.Concat(ruled, p.grouping.Regroup(ruled))
}
