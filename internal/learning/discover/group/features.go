package group

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
)

// askTraits are the features of the question [Asks].
func askTraits(r *review.Comment, terms [views][]string) []Feature {
	f := []Feature{
		{"length", log(r.Words)},
		{"question", flag(strings.Contains(r.Prose, "?"))},
		{"complied", flag(r.Complied)},
		{"declined", flag(r.Declined)},
		{"length of replies", log(strings.Count(r.Replies, " "))},
		{"small edit", flag(r.Edit.Small())},
		{"suggestion", flag(r.Edit.Suggested)},
		{"new file", flag(r.NewFile)},
		{"offers a name", flag(len(terms[offered]) > 0)},
		{"points at a name", flag(len(terms[pointed]) > 0)},
		{"name was put in", flag(len(terms[granted]) > 0)},
		{"mends a rule", flag(len(terms[mended]) > 0)},
		{"has a phrase", flag(len(terms[phrase]) > 0)},
	}
	seen := map[string]bool{}
	add := func(prefix string, names []string) {
		for _, name := range names {
			if !seen[prefix+name] {
				seen[prefix+name] = true
				f = append(f, Feature{prefix + name, 1})
			}
		}
	}
	add("layout: ", terms[layout])
	add("edit: ", terms[editKind])
	add("says: ", first(english.Words(r.Prose), maxWords/2))
	return f
}

// AskFeatures describes one comment.
func (s *Space) AskFeatures(i int) []Feature { return s.traits[i] }

func (l likeness) features(f []Feature) []Feature {
	for v, cosine := range l.cosine {
		f = append(f, Feature{view(v).String(), math.Sqrt(float64(cosine))})
	}
	said, shown := l.said(), l.shown()
	return append(f,
		Feature{"words, squared", float64(l.cosine[words])},
		Feature{"review words", math.Sqrt(float64(l.reviewWords))},
		Feature{"focused words", math.Sqrt(float64(l.focusedWords))},
		Feature{"words and code", math.Sqrt(said * shown)},
	)
}

func (l likeness) said() float64 { return float64(l.cosine[words]+l.cosine[letters]) / 2 }

func (l likeness) shown() float64 {
	return float64(l.cosine[shape]+l.cosine[code]+l.cosine[layout]+l.cosine[removed]+l.cosine[added]+l.cosine[editKind]) / 6
}

// PairFeatures appends to f the features of two comments.
func (g *Grouping) PairFeatures(f []Feature, i, j int) []Feature {
	a, b := g.Comments[i], g.Comments[j]
	l := g.compare(g.vectors[i], g.vectors[j])
	l.cosine[phrase] = 0 // Phrases name and rank a group. They do not find one.
	sameChange := flag(a.Change == b.Change)
	terse := flag(min(g.telling[i], g.telling[j]) == 0)
	return append(l.features(f),
		Feature{"same place", flag(a.Place == b.Place)},
		Feature{"same reviewer", flag(a.Reviewer == b.Reviewer)},
		Feature{"same change", sameChange},
		Feature{"same change and code", sameChange * l.shown()},
		Feature{"same change and words", sameChange * l.said()},
		Feature{"one has no words", terse},
		Feature{"no words, same code", terse * l.shown()},
		Feature{"no words, same change", terse * sameChange},
		Feature{"fewer words", log(min(g.telling[i], g.telling[j]))},
		Feature{"more words", log(max(g.telling[i], g.telling[j]))},
		Feature{"both edited", flag(a.Edit.Small() && b.Edit.Small())},
		Feature{"lower ask", logit(min(g.asks[i], g.asks[j]))},
		Feature{"higher ask", logit(max(g.asks[i], g.asks[j]))},
	)
}

// TwinFeatures describes two groups.
func (g *Grouping) TwinFeatures(a, b *Group) []Feature {
	return append(g.compare(a.centre, b.centre).features(nil),
		Feature{"smaller size", log(min(len(a.Members), len(b.Members)))},
		Feature{"larger size", log(max(len(a.Members), len(b.Members)))},
		Feature{"mean pair", logit(g.meanPair(spread(a.Members, 5), spread(b.Members, 5)))},
		Feature{"lower ask", logit(min(g.meanAsk(a.Members), g.meanAsk(b.Members)))},
	)
}

// ConventionFeatures describes a group. Likeness is measured between separate changes, where it is no mere repetition.
func (g *Grouping) ConventionFeatures(group *Group) []Feature {
	var mean likeness
	var pairs float32
	sample := spread(group.Members, 12)
	for k, i := range sample {
		for _, j := range sample[:k] {
			if g.Comments[i].Change == g.Comments[j].Change {
				continue
			}
			l := g.compare(g.vectors[i], g.vectors[j])
			pairs++
			for v := range views {
				mean.cosine[v] += (l.cosine[v] - mean.cosine[v]) / pairs
			}
			mean.reviewWords += (l.reviewWords - mean.reviewWords) / pairs
			mean.focusedWords += (l.focusedWords - mean.focusedWords) / pairs
		}
	}
	comments := g.CommentsOf(group.Members)
	return append(mean.features(nil),
		Feature{"threads", log(len(comments))},
		Feature{"changes", log(review.Changes(comments))},
		Feature{"occasions", log(review.Occasions(comments))},
		Feature{"two occasions at most", flag(review.Occasions(comments) <= 2)},
		Feature{"reviewers", log(review.Distinct(comments, func(r *review.Comment) string { return r.Reviewer }))},
		Feature{"authors", log(review.Distinct(comments, func(r *review.Comment) string { return r.Author }))},
		Feature{"complied", review.Share(comments, func(r *review.Comment) bool { return r.Complied })},
		Feature{"on the change", review.Share(comments, func(r *review.Comment) bool { return r.Place == review.OnChange })},
		Feature{"mean pair", logit(g.meanPair(sample, sample))},
		Feature{"mean ask", logit(g.meanAsk(group.Members))},
		Feature{"own word", g.ownTerm(group, words, wording, offered)},
		Feature{"own code", g.ownTerm(group, code, shape, removed, added)},
		Feature{"wordless", float64(count(group.Members, func(i int) bool { return g.telling[i] == 0 })) / float64(len(comments))},
		Feature{"different wordings", log(review.Distinct(comments, func(r *review.Comment) string { return r.Prose }))},
		Feature{"months", log(review.Distinct(comments, func(r *review.Comment) int { return 12*r.Date.Year() + int(r.Date.Month()) }))},
		Feature{"files", log(review.Distinct(comments, func(r *review.Comment) string { return r.Path }))},
		Feature{"highest ask", logit(g.asks[slices.MaxFunc(group.Members, func(i, j int) int { return cmp.Compare(g.asks[i], g.asks[j]) })])},
	)
}

// ownTerm is near 1 if some term of the given views is in nearly all of a group's comments, and in few others.
func (g *Grouping) ownTerm(group *Group, among ...view) (best float64) {
	inside := map[int32]int{}
	for _, i := range group.Members {
		for _, e := range g.vectors[i] {
			if slices.Contains(among, g.terms[e.term].view) {
				inside[e.term]++
			}
		}
	}
	for id, n := range inside {
		best = max(best, float64(2*(n-1))/float64(len(group.Members)+g.terms[id].holders))
	}
	return best
}

// QuoteFeatures describes a comment as a member of a group.
func (g *Grouping) QuoteFeatures(group *Group, i int) []Feature {
	r := g.Comments[i]
	return append(g.compare(g.vectors[i], group.centre).features(nil),
		Feature{"mean pair", logit(g.meanPair([]int{i}, spread(group.Members, 12)))},
		Feature{"ask", logit(g.asks[i])},
		Feature{"length", log(r.Words)},
		Feature{"complied", flag(r.Complied)},
		Feature{"threads", log(len(group.Members))},
	)
}

// meanPair is the mean chance that a comment of a and one of b, on another change, ask for the same.
func (g *Grouping) meanPair(a, b []int) float64 {
	var sum, pairs float64
	var f []Feature
	for _, i := range a {
		for _, j := range b {
			if g.Comments[i].Change != g.Comments[j].Change {
				f = g.PairFeatures(f[:0], i, j)
				sum += g.Weights[Pair].Chance(f)
				pairs++
			}
		}
	}
	return sum / max(pairs, 1)
}

func (g *Grouping) meanAsk(members []int) (mean float64) {
	for _, i := range members {
		mean += g.asks[i] / float64(len(members))
	}
	return mean
}

// spread returns at most n items, evenly spaced.
func spread[T any](items []T, n int) []T {
	if len(items) <= n {
		return items
	}
	out := make([]T, n)
	for i := range out {
		out[i] = items[i*len(items)/n]
	}
	return out
}
