package ask

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/lore/lore/rules"
)

const (
	maxConventions = 3
	// A question is broad if this many conventions are about all of it, or it only names a topic. More are then cited.
	leastBroad, maxBroad = 3, 8
	maxCorrections       = 5
	maxReviews           = 4
	maxSections          = 3
	// maxOffered is how many sections a model is shown. The right one is among the first ten far more often than it is first.
	maxOffered = 10
	// reranked is how many of the comments that share words with a question are also compared by meaning.
	reranked = 50
	// fusionDamping is the usual constant of reciprocal rank fusion.
	fusionDamping = 60
)

// A hit is a passage that a search retrieved.
type hit struct {
	Passage
	match
	covers bool // by its words alone, it is about what was asked
	whole  bool // it is a convention, and its title and topic have every word of the question
}

// Search returns the passages that are about a query: corrections first, and review comments last.
func (l *Library) Search(ctx context.Context, query string) []Passage {
	hits, _ := l.rank(ctx, query) // Without embeddings, words still rank.
	return l.pick(hits, true)
}

// rank orders the passages by BM25, fused with embeddings where there is a model.
// If embedding fails, it returns the order by words and the error.
func (l *Library) rank(ctx context.Context, query string) ([]hit, error) {
	matches, terms := l.index.search(query)
	for document, m := range matches {
		m.score *= 1 + l.passages[document].support
	}
	order := slices.SortedFunc(maps.Keys(matches), func(a, b int) int {
		return cmp.Or(cmp.Compare(matches[b].score, matches[a].score), cmp.Compare(a, b))
	})
	var err error
	if l.model != nil && l.model.Configured() {
		var byMeaning []int
		if byMeaning, err = l.byMeaning(ctx, query, order); err == nil {
			order = fuse(order, byMeaning)
		}
	}
	hits := make([]hit, len(order))
	for i, document := range order {
		hits[i] = hit{Passage: l.passages[document]}
		if m := matches[document]; m != nil {
			hits[i].match, hits[i].covers = *m, covers(hits[i].Kind, *m, terms)
			hits[i].whole = hits[i].Kind == OfConvention && m.named == terms
		}
	}
	hits = append(hits, l.sections(query)...)
	// One word is in many a convention's advice by chance, so those that are named for it stand alone.
	if terms == 1 && slices.ContainsFunc(hits, func(h hit) bool { return h.whole }) {
		hits = slices.DeleteFunc(hits, func(h hit) bool { return h.Kind == OfConvention && h.terms > 0 && !h.whole })
	}
	return hits, err
}

// sections returns the best passages of the documents and notes: those that answer, and then the nearest that do not.
func (l *Library) sections(query string) []hit {
	var answering, near []hit
	fits, seen := l.prose.search(l.prose.parse(query)), map[*section]bool{}
	keywords := l.index.isKeywords(query)
	for _, f := range fits {
		if seen[f.section] {
			continue
		}
		seen[f.section] = true
		about := f.answers() || keywords && f.hasKeywords()
		h := hit{match: match{cover: f.cover}, covers: about && f.score >= fits[0].score-closeBehind}
		if h.covers && len(answering) < maxSections {
			h.Passage = f.cite(f.block)
			answering = append(answering, h)
		} else if !h.covers && len(near) < maxOffered {
			h.Passage = f.cite(f.block)
			near = append(near, h)
		}
	}
	return append(answering, near...)
}

// covers decides whether a passage is about a question of some number of terms.
// A convention is worded with care, so its title counts for much; among
// thousands of comments, one has a few of any question's words by chance.
func covers(kind Kind, m match, terms int) bool {
	enough := m.terms >= min(2, terms)
	switch kind {
	case OfConvention:
		if m.topical == m.terms || m.named == terms {
			// Being about commit messages answers how to write one, but not whether one may have emoji.
			return m.named == terms
		}
		return enough && (m.cover >= 0.5 && m.titled > 0 || m.cover >= 0.75) || m.titled >= 0.4 && terms > 2
	case OfCorrection:
		return m.cover >= 0.3
	}
	return enough && m.cover >= 0.8
}

// byMeaning orders every convention and correction, and the best comments by words, by their likeness to the query.
func (l *Library) byMeaning(ctx context.Context, query string, byWords []int) ([]int, error) {
	documents := slices.DeleteFunc(slices.Clone(byWords), func(d int) bool { return l.passages[d].Kind != OfReview })
	documents = documents[:min(len(documents), reranked)]
	for d, p := range l.passages {
		if p.Kind != OfReview {
			documents = append(documents, d)
		}
	}
	if len(documents) == 0 {
		return nil, nil
	}
	texts := []string{query}
	for _, d := range documents {
		texts = append(texts, l.passages[d].text())
	}
	vectors, err := l.model.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	likeness := map[int]float32{}
	for i, d := range documents {
		for k := range min(len(vectors[0]), len(vectors[i+1])) {
			likeness[d] += vectors[0][k] * vectors[i+1][k]
		}
	}
	slices.SortStableFunc(documents, func(a, b int) int { return cmp.Compare(likeness[b], likeness[a]) })
	return documents, nil
}

// fuse merges rankings by reciprocal rank.
func fuse(rankings ...[]int) []int {
	score := map[int]float64{}
	for _, ranking := range rankings {
		for rank, document := range ranking {
			score[document] += 1 / float64(fusionDamping+rank+1)
		}
	}
	return slices.SortedFunc(maps.Keys(score), func(a, b int) int { return cmp.Or(cmp.Compare(score[b], score[a]), cmp.Compare(a, b)) })
}

// survey returns all the conventions on a broad question, those in force first, or nil if it is not one.
func survey(hits []hit) []Passage {
	var inForce, others []Passage
	for _, h := range hits {
		switch {
		case !h.whole:
		case h.Status == rules.Active || h.Status == rules.Trial:
			inForce = append(inForce, h.Passage)
		default:
			others = append(others, h.Passage)
		}
	}
	if len(inForce)+len(others) < leastBroad && !slices.ContainsFunc(hits, func(h hit) bool { return h.whole && h.topical == h.terms }) {
		return nil
	}
	return append(inForce, others...)
}

// pick takes the best few of each kind. With strict, only what covers the question is taken.
func (l *Library) pick(hits []hit, strict bool) []Passage {
	best := func(kind Kind, limit int) []Passage {
		var passages []Passage
		for _, h := range hits {
			// One change's thread is one voice, however often it repeats itself.
			repeats := kind == OfReview && slices.ContainsFunc(passages, func(p Passage) bool { return p.change == h.change && p.Repository == h.Repository })
			if h.group() == kind && (h.covers || !strict && kind != OfCorrection) && !repeats && len(passages) < limit {
				passages = append(passages, h.Passage)
			}
		}
		return passages
	}
	conventions, corrections := best(OfConvention, maxConventions), best(OfCorrection, maxCorrections)
	quotes := maxReviews
	if all := survey(hits); all != nil {
		conventions, quotes = all[:min(len(all), maxBroad)], 0 // A comment that shares so few words is there by chance.
	}
	// A convention never appears without its corrections, the latest first.
	for _, c := range conventions {
		room := maxCorrections
		for _, p := range slices.Backward(l.passages) {
			if p.Kind == OfCorrection && p.Convention == c.Convention && p.Repository == c.Repository && room > 0 && !slices.Contains(corrections, p) {
				corrections, room = append(corrections, p), room-1
			}
		}
	}
	reviews := slices.DeleteFunc(best(OfReview, quotes), func(r Passage) bool {
		return slices.ContainsFunc(conventions, func(c Passage) bool { return c.Quote == r.Quote })
	})
	first, second := conventions, best(OfDocument, maxOffered)
	if len(first) > 0 && len(second) > 0 && coverOf(hits, second[0]) > coverOf(hits, first[0]) {
		first, second = second, first
	}
	return append([]Passage{}, slices.Concat(corrections, first, second, reviews)...) // Never null in JSON.
}

// group is the kind that a hit is ranked among. A note is one more document.
func (h hit) group() Kind {
	if h.Kind == OfNote {
		return OfDocument
	}
	return h.Kind
}

func coverOf(hits []hit, p Passage) float64 {
	return hits[slices.IndexFunc(hits, func(h hit) bool { return h.Passage == p })].cover
}
