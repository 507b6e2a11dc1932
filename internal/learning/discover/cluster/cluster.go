// Package cluster groups comments that ask for the same thing, with no model.
//
// It compares the comment, the commented code and the edit together, since a
// comment alone is often too short to tell. Its cost is linear in the number
// of comments.
package cluster

import (
	"cmp"
	"context"
	"slices"

	"github.com/lore/lore/internal/past/review"
)

// A Cluster is comments from several changes that resemble one another.
type Cluster struct {
	Comments []*review.Comment // most typical first
	// Shared is what most of them have in common, most telling first.
	Shared []Trait
	// Cohesion is their mean likeness to what they share, from 0 to 1.
	Cohesion float64
}

// A Trait is a feature with its part in a cluster's cohesion.
type Trait struct {
	Feature
	Weight float64
}

const (
	neighbourAt = 0.24 // likeness at which two comments may start a cluster
	memberAt    = 0.35 // likeness to the shared traits at which a comment belongs
)

// Find returns the clusters among comments. A comment is in at most one.
func Find(ctx context.Context, comments []*review.Comment, vocabulary *review.Vocabulary) ([]Cluster, error) {
	s := newSpace(comments, vocabulary)
	near := make([][]hit, len(comments))
	density := make([]float64, len(comments))
	seeds := make([]int, len(comments))
	for i := range comments {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		seeds[i], near[i] = i, s.neighbours(i)
		for _, h := range near[i] {
			density[i] += h.likeness
		}
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return cmp.Compare(density[b], density[a]) })

	var clusters []Cluster
	taken := make([]bool, len(comments))
	free := func(hits []hit) []hit { return slices.DeleteFunc(hits, func(h hit) bool { return taken[h.comment] }) }
	for _, seed := range seeds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		members := append(free(near[seed]), hit{comment: seed})
		if taken[seed] || len(members) < 2 {
			continue
		}
		var core vector
		for range 2 {
			core = s.core(members)
			members = free(s.search(core, memberAt))
		}
		if c := s.cluster(members, core); review.Changes(c.Comments) >= 2 {
			clusters = append(clusters, c)
			for _, h := range members {
				taken[h.comment] = true
			}
		}
	}
	return clusters, nil
}

// neighbours returns the comments most like one, each from another change.
func (s *space) neighbours(i int) []hit {
	const most = 3
	var near []hit
	changes := []int{s.comments[i].Change}
	for _, h := range s.search(s.vectors[i], neighbourAt) {
		if change := s.comments[h.comment].Change; !slices.Contains(changes, change) && len(near) < most {
			near, changes = append(near, h), append(changes, change)
		}
	}
	return near
}

// core returns the features that half of the members' changes share, and two at least.
func (s *space) core(members []hit) vector {
	type vote struct{ feature, change int }
	perChange, voted := map[int]int{}, map[vote]bool{}
	for _, h := range members {
		perChange[s.comments[h.comment].Change]++
	}
	sum, changes := map[int]float64{}, map[int]int{}
	for _, h := range members {
		change := s.comments[h.comment].Change
		for _, t := range s.vectors[h.comment] {
			sum[t.feature] += t.weight / float64(perChange[change])
			if !voted[vote{t.feature, change}] {
				voted[vote{t.feature, change}] = true
				changes[t.feature]++
			}
		}
	}
	var core vector
	for feature, n := range changes {
		if n >= 2 && 2*n >= len(perChange) {
			core = append(core, term{feature, sum[feature]})
		}
	}
	slices.SortFunc(core, func(a, b term) int { return cmp.Compare(a.feature, b.feature) })
	return core.scaled(1)
}

func (s *space) cluster(members []hit, core vector) Cluster {
	var c Cluster
	for _, h := range members {
		c.Comments = append(c.Comments, s.comments[h.comment])
		c.Cohesion += h.likeness / float64(len(members))
	}
	for _, t := range core {
		c.Shared = append(c.Shared, Trait{s.features[t.feature], t.weight * t.weight})
	}
	slices.SortStableFunc(c.Shared, func(a, b Trait) int { return cmp.Compare(b.Weight, a.Weight) })
	return c
}
