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
		{"length", Log(r.Words)},
		{"question", Flag(strings.Contains(r.Prose, "?"))},
		{"complied", Flag(r.Complied)},
		{"declined", Flag(r.Declined)},
		{"length of replies", Log(strings.Count(r.Replies, " "))},
		{"small edit", Flag(r.Edit.Small())},
		{"suggestion", Flag(r.Edit.Suggested)},
		{"new file", Flag(r.NewFile)},
		{"offers a name", Flag(len(terms[offered]) > 0)},
		{"points at a name", Flag(len(terms[pointed]) > 0)},
		{"name was put in", Flag(len(terms[granted]) > 0)},
		{"mends a rule", Flag(len(terms[mended]) > 0)},
		{"has a phrase", Flag(len(terms[phrase]) > 0)},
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
	sameChange := Flag(a.Change == b.Change)
	terse := Flag(min(g.telling[i], g.telling[j]) == 0)
	return append(l.features(f),
		Feature{"short history", g.shortness()},
		Feature{"same place", Flag(a.Place == b.Place)},
		Feature{"same reviewer", Flag(a.Reviewer == b.Reviewer)},
		Feature{"same change", sameChange},
		Feature{"same change and code", sameChange * l.shown()},
		Feature{"same change and words", sameChange * l.said()},
		Feature{"one has no words", terse},
		Feature{"no words, same code", terse * l.shown()},
		Feature{"no words, same change", terse * sameChange},
		Feature{"fewer words", Log(min(g.telling[i], g.telling[j]))},
		Feature{"more words", Log(max(g.telling[i], g.telling[j]))},
		Feature{"both edited", Flag(a.Edit.Small() && b.Edit.Small())},
		Feature{"lower ask", Logit(min(g.asks[i], g.asks[j]))},
		Feature{"higher ask", Logit(max(g.asks[i], g.asks[j]))},
	)
}

// shortness is 0 for a long history. In a short one, fewer pairs share a word by chance.
func (g *Grouping) shortness() float64 {
	const shortest, long = 30, 1000
	return Log(long) - Log(min(max(len(g.Comments), shortest), long))
}

// TwinFeatures describes two groups.
func (g *Grouping) TwinFeatures(a, b *Group) []Feature {
	return append(g.compare(a.centre, b.centre).features(nil),
		Feature{"smaller size", Log(min(len(a.Members), len(b.Members)))},
		Feature{"larger size", Log(max(len(a.Members), len(b.Members)))},
		Feature{"mean pair", Logit(g.between(spread(a.Members, 5), spread(b.Members, 5)).mean)},
		Feature{"lower ask", Logit(min(meanOf(g.asks, a.Members), meanOf(g.asks, b.Members)))},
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
	comments, within := g.CommentsOf(group.Members), g.between(sample, sample)
	return append(mean.features(nil),
		Feature{"threads", Log(len(comments))},
		Feature{"changes", Log(review.Changes(comments))},
		Feature{"occasions", Log(review.Occasions(comments))},
		Feature{"two occasions at most", Flag(review.Occasions(comments) <= 2)},
		Feature{"reviewers", Log(review.Distinct(comments, func(r *review.Comment) string { return r.Reviewer }))},
		Feature{"authors", Log(review.Distinct(comments, func(r *review.Comment) string { return r.Author }))},
		Feature{"complied", review.Share(comments, func(r *review.Comment) bool { return r.Complied })},
		Feature{"on the change", review.Share(comments, func(r *review.Comment) bool { return r.Place == review.OnChange })},
		Feature{"mean pair", Logit(within.mean)},
		Feature{"typical pair", within.typical},
		Feature{"closest pair", Logit(within.closest)},
		Feature{"mean ask", Logit(meanOf(g.asks, group.Members))},
		Feature{"attested", meanOf(g.attested, group.Members)},
		Feature{"own word", g.ownTerm(group, words, wording, offered)},
		Feature{"own code", g.ownTerm(group, code, shape, removed, added)},
		Feature{"wordless", float64(count(group.Members, func(i int) bool { return g.telling[i] == 0 })) / float64(len(comments))},
		Feature{"different wordings", Log(review.Distinct(comments, func(r *review.Comment) string { return r.Prose }))},
		Feature{"months", Log(review.Distinct(comments, func(r *review.Comment) int { return 12*r.Date.Year() + int(r.Date.Month()) }))},
		Feature{"files", Log(review.Distinct(comments, func(r *review.Comment) string { return r.Path }))},
		Feature{"highest ask", Logit(g.asks[slices.MaxFunc(group.Members, func(i, j int) int { return cmp.Compare(g.asks[i], g.asks[j]) })])},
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
	r, others, sample := g.Comments[i], g.between([]int{i}, spread(group.Members, 16)), spread(group.Members, 200)
	return append(g.compare(g.vectors[i], group.centre).features(nil),
		Feature{"mean pair", Logit(others.mean)},
		Feature{"typical pair", others.typical},
		Feature{"closest pair", Logit(others.closest)},
		Feature{"attested", g.attested[i]},
		Feature{"group attested", meanOf(g.attested, sample)},
		Feature{"group's ask", Logit(meanOf(g.asks, sample))},
		Feature{"on its change", Log(count(sample, func(j int) bool { return g.Comments[j].Change == r.Change }))},
		Feature{"no words", Flag(g.telling[i] == 0)},
		Feature{"small edit", Flag(r.Edit.Small())},
		Feature{"ask", Logit(g.asks[i])},
		Feature{"length", Log(r.Words)},
		Feature{"complied", Flag(r.Complied)},
		Feature{"threads", Log(len(group.Members))},
	)
}

// A closeness sums up the chances that two comments ask for the same. typical is the mean of their logits, which one stray lowers more.
type closeness struct{ mean, typical, closest float64 }

// between compares each comment of a with those of b that are on another change.
func (g *Grouping) between(a, b []int) (c closeness) {
	var pairs float64
	var f []Feature
	for _, i := range a {
		for _, j := range b {
			if g.Comments[i].Change != g.Comments[j].Change {
				f = g.PairFeatures(f[:0], i, j)
				chance := g.Weights[Pair].Chance(f)
				c, pairs = closeness{c.mean + chance, c.typical + Logit(chance), max(c.closest, chance)}, pairs+1
			}
		}
	}
	if pairs == 0 {
		return closeness{typical: Logit(0)}
	}
	return closeness{c.mean / pairs, c.typical / pairs, c.closest}
}

// Near returns the mean and the highest chance that a comment asks for the same as one of some others.
func (g *Grouping) Near(r *review.Comment, others []*review.Comment) (mean, closest float64) {
	var members []int
	for _, other := range spread(others, 10) {
		members = append(members, g.index[other])
	}
	c := g.between([]int{g.index[r]}, members)
	return c.mean, c.closest
}

func meanOf(byComment []float64, members []int) (mean float64) {
	for _, i := range members {
		mean += byComment[i] / float64(len(members))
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
