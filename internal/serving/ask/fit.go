package ask

import (
	"cmp"
	"math"
	"slices"
)

// A fit is how well a section answers a question.
type fit struct {
	*section
	signs
	block int // the one with its best sentence
	score float64
}

// search returns the sections that have any of a question, the best first.
func (s *shelf) search(terms []term) []fit {
	q := s.weigh(terms)
	var fits []fit
	for i := range s.sections {
		if f := s.sections[i].fit(q); f.Cover > 0 {
			fits = append(fits, f)
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.score, a.score) })
	odds := 0.0
	for _, f := range fits {
		odds += math.Exp(f.score)
	}
	for i := range fits {
		fits[i].Lead = math.Exp(fits[0].score) / odds
	}
	return fits
}

// BM25F's constants. A word of the body counts once, in a section of the usual length.
const (
	usualBody, bodyBias       = 80, 0.6
	usualHeading, headingBias = 3, 0.5
	headingWeight             = 3
	relatedWeight             = 0.3
)

func (s *section) fit(q query) fit {
	f := fit{section: s}
	heading, above := q.find(s.heading), q.find(s.above)
	counts, length := make([]float64, len(q.terms)), 0
	for _, sentence := range s.sentences {
		length += len(sentence.stems)
		for _, stem := range sentence.stems {
			for _, use := range q.uses[stem] {
				counts[use.term] += use.count
			}
		}
	}
	for i, t := range q.terms {
		count := counts[i]/stretch(length, usualBody, bodyBias) + above[i] +
			headingWeight*heading[i]/stretch(max(len(s.heading), 1), usualHeading, headingBias)
		f.Frequency += t.weight * count / (count + saturation)
	}
	if f.Frequency == 0 {
		return f
	}
	f.closest(q, heading, above)
	if s.forUs {
		f.ForUs = 1
	}
	if s.main {
		f.Main = 1
	}
	f.score = f.times(weights.rank)
	if s.outdated {
		f.score -= outdatedPenalty
	}
	return f
}

// stretch is what BM25 divides a count by, so that a long text does not win by its length.
func stretch(length int, usual, bias float64) float64 { return 1 - bias + bias*float64(length)/usual }

// What a term earns by where it stands, seen from one sentence. In that sentence or the heading, it earns 1.
const (
	inCode    = 0.7 // a command or a diagram shows, and does not explain
	inBlock   = 0.75
	inAbove   = 0.7
	inNext    = 0.6 // the block before or after
	inSection = 0.4

	phraseBonus = 0.15
)

// closest finds the sentence that has most of the question in and around it, and sets the signs that depend on it.
func (f *fit) closest(q query, heading, above []float64) {
	if len(f.sentences) == 0 {
		return
	}
	// Block i is at i+1, so that each has two neighbours.
	blocks := make([][]float64, f.sentences[len(f.sentences)-1].block+3)
	for i := range blocks {
		blocks[i] = make([]float64, len(q.terms))
	}
	whole := make([]float64, len(q.terms))
	for _, s := range f.sentences {
		q.mark(blocks[s.block+1], s.stems)
		q.mark(whole, s.stems)
	}
	best, headingPhrase := 0.0, q.together(f.heading)
	for _, s := range f.sentences {
		here := signs{Frequency: f.Frequency, Phrase: max(q.together(s.stems), headingPhrase)}
		matched := 0.0
		for i, own := range q.find(s.stems) {
			near := max(own, inBlock*blocks[s.block+1][i])
			if s.code {
				near = inCode * blocks[s.block+1][i]
			}
			if !s.apart {
				near = max(near, inNext*blocks[s.block][i], inNext*blocks[s.block+2][i])
			}
			credit := max(near, heading[i], inAbove*above[i], inSection*whole[i])
			here.Cover += q.terms[i].weight * credit
			matched += credit
			if !q.terms[i].everyday {
				here.Missing = max(here.Missing, q.terms[i].weight*(1-credit))
			}
		}
		here.Matched = math.Log1p(matched)
		if score := here.Cover + phraseBonus*here.Phrase; score > best {
			best, f.signs, f.block = score, here, s.block
		}
	}
}

// hasKeywords reports whether the section is a result for a search by keywords, which many sections may answer alike.
func (f fit) hasKeywords() bool {
	const wholly, often = 0.99, 0.7
	return f.Cover >= wholly && (f.forUs || f.Frequency >= often)
}

// answers reports whether the section is about the question, and does not just share words with it.
func (f fit) answers() bool { return f.times(weights.answer) >= weights.enough }
