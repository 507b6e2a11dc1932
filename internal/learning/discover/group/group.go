// Package group finds the review comments that ask for the same thing, with no model.
//
// It compares the comment, the commented code and the edit together, since a comment
// alone is often too short to tell. Every judgment is a small [Model] over named
// features, whose weights are in weights.tsv and are fitted by scripts/fit. Only pairs
// that share a rare term are compared, so the cost is linear in the number of comments.
package group

import (
	"cmp"
	"slices"

	"github.com/lore/lore/internal/past/review"
)

// A Group is comments from two changes or more that ask for the same thing.
type Group struct {
	Members []int // indexes into the space's comments, ascending
	// Confidence is the chance that it is a convention, and Novelty the chance
	// that no surer group is the same one. [Grouping.Regroup] sets both.
	Confidence, Novelty float64
	centre              vector
}

// A Grouping applies one set of weights to a space.
type Grouping struct {
	*Space
	Weights  Weights
	asks     []float64 // by comment, the answer to [Asks]
	attested []float64 // by comment, the chance that it asks for a rule that fires under it
	telling  []int     // by comment, how many of its words are not filler
	weighed  []edge    // what [Grouping.Link] made of the pairs
}

// The chances at which comments, and then groups, are joined. scripts/fit prints their effect.
const (
	surerLink = 0.5
	tightLink = 0.15
	looseLink = 0.07 // among the comments that no tight group took
	twinLink  = 0.8
)

// thinHistory is a number of comments.
const thinHistory = 100

// How many neighbours of a comment, and of a group, are compared with it.
const pairNeighbours, twinNeighbours = 30, 12

// With returns the space under some weights.
func (s *Space) With(w Weights) *Grouping {
	g := &Grouping{Space: s, Weights: w, attested: make([]float64, len(s.Comments))}
	for i, v := range s.vectors {
		g.asks = append(g.asks, w[Asks].Chance(s.traits[i]))
		g.telling = append(g.telling, count(v, func(e entry) bool { return s.terms[e.term].view == words }))
	}
	return g
}

// Asks returns the chance that a comment asks for a convention.
func (g *Grouping) Asks(r *review.Comment) float64 { return g.asks[g.index[r]] }

// Attest notes the chance that each of some comments asks for a rule. That speaks for their group, and for each as a quote.
func (g *Grouping) Attest(comments []*review.Comment, chance func(*review.Comment) float64) {
	for _, r := range comments {
		g.attested[g.index[r]] = chance(r)
	}
}

// Find returns the groups. A comment is in at most one.
func (g *Grouping) Find() []*Group { return g.Merge(g.Link(g.Pairs())) }

// Regroup is [Grouping.Find] once more, for the comments that some settled groups have left, with the
// best first. A group that seems to be one of those again gets little novelty.
func (g *Grouping) Regroup(settled []*Group) []*Group {
	taken := make([]bool, len(g.Comments))
	for _, group := range settled {
		for _, i := range group.Members {
			taken[i] = true
		}
	}
	groups := g.Merge(g.cluster(taken))
	g.rank(slices.Concat(settled, groups), len(settled))
	slices.SortStableFunc(groups, Best)
	return groups
}

// Pairs returns the pairs of comments that are worth comparing.
func (s *Space) Pairs() [][2]int32 { return s.neighbours(s.vectors, pairNeighbours) }

// Link groups comments by the chance that each two ask for the same.
func (g *Grouping) Link(pairs [][2]int32) []*Group {
	g.weighed = nil
	var f []Feature
	for _, p := range pairs {
		f = g.PairFeatures(f[:0], int(p[0]), int(p[1]))
		if chance := g.Weights[Pair].Chance(f); chance > 0.01 {
			g.weighed = append(g.weighed, edge{p[0], p[1], float32(chance)})
		}
	}
	return g.cluster(make([]bool, len(g.Comments)))
}

// cluster groups the comments that are not yet taken, and marks them so.
func (g *Grouping) cluster(taken []bool) []*Group {
	var groups []*Group
	weighed := slices.Clone(g.weighed)
	for _, least := range g.links() {
		weighed = slices.DeleteFunc(weighed, func(e edge) bool { return taken[e.a] || taken[e.b] })
		for _, members := range link(len(g.Comments), weighed, least) {
			if review.Changes(g.CommentsOf(members)) < 2 {
				continue
			}
			groups = append(groups, g.newGroup(members))
			for _, i := range members {
				taken[i] = true
			}
		}
	}
	return groups
}

// thin reports whether the history is too short to tell rare words from common ones, so that one shared
// word, such as "test", looks like much. Then the surest pairs are grouped first, and groups merge only by name.
func (g *Grouping) thin() bool { return len(g.Comments) < thinHistory }

// links returns the chances at which comments are joined, in turn.
func (g *Grouping) links() []float32 {
	if g.thin() {
		return []float32{surerLink, tightLink, looseLink}
	}
	return []float32{tightLink, looseLink}
}

func (g *Grouping) newGroup(members []int) *Group {
	members = slices.Sorted(slices.Values(members))
	return &Group{Members: members, centre: g.centre(members)}
}

// Of makes a group of some of the space's comments.
func (g *Grouping) Of(comments []*review.Comment) *Group {
	members := make([]int, len(comments))
	for k, r := range comments {
		members[k] = g.index[r]
	}
	return g.newGroup(members)
}

// CommentsOf returns the comments that have some indexes.
func (s *Space) CommentsOf(members []int) []*review.Comment {
	comments := make([]*review.Comment, len(members))
	for k, i := range members {
		comments[k] = s.Comments[i]
	}
	return comments
}

// Twins returns the pairs of groups that are worth comparing.
func (g *Grouping) Twins(groups []*Group) [][2]int32 {
	if g.thin() {
		return nil
	}
	centres := make([]vector, len(groups))
	for i, group := range groups {
		centres[i] = group.centre
	}
	return g.neighbours(centres, twinNeighbours)
}

// Alike returns the chance that two groups, if both are conventions, are the same one.
func (g *Grouping) Alike(a, b *Group) float64 { return g.Weights[Twin].Chance(g.TwinFeatures(a, b)) }

// Belongs returns the chance that a comment asks for what a group does.
func (g *Grouping) Belongs(r *review.Comment, group *Group) float64 {
	return g.Weights[Quote].Chance(g.QuoteFeatures(group, g.index[r]))
}

// Merge joins the groups that are one convention: those that are alike, and those with one [Grouping.Name].
func (g *Grouping) Merge(groups []*Group) []*Group {
	var weighed []edge
	for _, p := range g.Twins(groups) {
		weighed = append(weighed, edge{p[0], p[1], float32(g.Alike(groups[p[0]], groups[p[1]]))})
	}
	var merged []*Group
	named := map[string]int{}
	for _, twins := range link(len(groups), weighed, twinLink) {
		var members []int
		for _, i := range twins {
			members = append(members, groups[i].Members...)
		}
		name := g.Name(members)
		if i, ok := named[name]; ok && name != "" {
			merged[i].Members = append(merged[i].Members, members...)
			continue
		}
		named[name] = len(merged)
		merged = append(merged, &Group{Members: members})
	}
	for i, group := range merged {
		merged[i] = g.newGroup(group.Members)
	}
	return merged
}

// Name returns the common request whose phrases are in half of the comments that have words, or "".
func (g *Grouping) Name(members []int) (name string) {
	votes, most := map[int32]int{}, 1
	worded := count(members, func(i int) bool { return g.telling[i] > 0 })
	for _, i := range members {
		for _, e := range g.vectors[i] {
			if g.terms[e.term].view != phrase {
				continue
			}
			votes[e.term]++
			if n := votes[e.term]; n > most && 2*n >= worded {
				name, most = g.terms[e.term].text, n
			}
		}
	}
	return name
}

// Best orders groups by the chance that each is a convention, and one that no other is already.
func Best(a, b *Group) int { return cmp.Compare(b.Confidence*b.Novelty, a.Confidence*a.Novelty) }

// rank sets the groups' confidence, and lowers each one's novelty for its likeness to a surer one. The first few are
// settled, and count as surer than the rest. Only the nearest counts, since a group is not a repeat for being a little like many others.
func (g *Grouping) rank(groups []*Group, settled int) {
	for _, group := range groups {
		group.Confidence, group.Novelty = g.Weights[Convention].Chance(g.ConventionFeatures(group)), 1
	}
	for _, p := range g.Twins(groups) {
		surer, other := groups[p[0]], groups[p[1]]
		if (int(p[0]) < settled) == (int(p[1]) < settled) && surer.Confidence < other.Confidence {
			surer, other = other, surer
		}
		other.Novelty = min(other.Novelty, 1-surer.Confidence*g.Alike(surer, other))
	}
}

// WithoutStrays returns those of a group's comments that are likelier than not to ask for what it does, if they still recur.
func (g *Grouping) WithoutStrays(group *Group) []*review.Comment {
	all := g.CommentsOf(group.Members)
	if kept := slices.DeleteFunc(slices.Clone(all), func(r *review.Comment) bool { return g.Belongs(r, group) < 0.5 }); review.Recurs(kept) {
		return kept
	}
	return all
}
