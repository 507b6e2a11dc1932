package ask

import (
	"cmp"
	"math"
	"slices"
)

// What a term earns by where it stands, seen from one sentence.
const (
	inSentence = 1.0
	inHeading  = 1.0
	inCode     = 0.7 // a command or a diagram shows, and does not explain
	inBlock    = 0.75
	inAbove    = 0.7
	inNext     = 0.6 // the block before or after
	inSection  = 0.4
)

// A fit is how well a section answers a question, at its best sentence.
type fit struct {
	*section
	block  int
	cover  float64 // the share of the question that is there, by weight
	titled float64 // how far the heading and the question say the same
	absent float64 // the share of the question that is nowhere in it
	score  float64
}

// search returns the sections that have any of a question, the best first.
func (s *shelf) search(terms []term) []fit {
	terms = slices.Clone(terms)
	total := 0.0
	for i, t := range terms {
		// The root keeps one rare word from standing for the whole question.
		terms[i].weight *= math.Sqrt(rarity(len(s.sections), s.having[t.stem]))
		total += terms[i].weight
	}
	for i := range terms {
		terms[i].weight /= total
	}
	var fits []fit
	for i := range s.sections {
		if f := s.sections[i].fit(terms); f.cover > 0 {
			fits = append(fits, f)
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.score, a.score) })
	return fits
}

func (s *section) fit(terms []term) fit {
	best := fit{section: s}
	// blocks lists, for each term, the blocks that have it.
	blocks := make([][]int, len(terms))
	inTitle, shared := 0.0, 0
	for i, t := range terms {
		for _, sentence := range s.sentences {
			if slices.Contains(sentence.stems, t.stem) {
				blocks[i] = append(blocks[i], sentence.block)
			}
		}
		if slices.Contains(s.heading, t.stem) {
			inTitle += t.weight
			shared++
		} else if len(blocks[i]) == 0 && !slices.Contains(s.above, t.stem) {
			best.absent += t.weight
		}
	}
	for _, sentence := range s.sentences {
		cover := 0.0
		for i, t := range terms {
			cover += t.weight * s.credit(t.stem, sentence, blocks[i])
		}
		if score := cover + phraseBonus*max(together(terms, sentence.stems), together(terms, s.heading)); score > best.score {
			best.score, best.cover, best.block = score, cover, sentence.block
		}
	}
	best.titled = math.Sqrt(inTitle * float64(shared) / float64(max(len(s.heading), 1)))
	best.score += headingBonus * best.titled
	if s.forUs {
		best.score += contributorBonus
	}
	if s.main {
		best.score += mainBonus
	}
	if s.outdated {
		best.score -= outdatedPenalty
	}
	return best
}

// together is the share of a question's neighbouring words that are neighbours in a text too, as in "new executor".
func together(terms []term, stems []string) float64 {
	pairs := 0
	for i := 1; i < len(terms); i++ {
		if at := slices.Index(stems, terms[i].stem); at > 0 && stems[at-1] == terms[i-1].stem {
			pairs++
		}
	}
	return float64(pairs) / float64(max(len(terms)-1, 1))
}

func (s *section) credit(stem string, at sentence, blocks []int) float64 {
	switch {
	case slices.Contains(s.heading, stem):
		return inHeading
	case slices.Contains(at.stems, stem) && at.code:
		return inCode
	case slices.Contains(at.stems, stem):
		return inSentence
	case slices.Contains(blocks, at.block):
		return inBlock
	case slices.Contains(s.above, stem):
		return inAbove
	case !at.apart && (slices.Contains(blocks, at.block-1) || slices.Contains(blocks, at.block+1)):
		return inNext
	case len(blocks) > 0:
		return inSection
	}
	return 0
}

const (
	headingBonus     = 0.4
	phraseBonus      = 0.15
	mainBonus        = 0.1
	contributorBonus = 0.2
	outdatedPenalty  = 0.3

	// A section answers if it has this much of the question, or less under a heading that says much the same.
	enoughCover, enoughUnderHeading, sameHeading = 0.72, 0.6, 0.5
	mostAbsent                                   = 0.36
	// A user's manual is long, and has a contributor's words by chance. It needs more, and some of it in the heading.
	enoughInManual, relatedHeading = 0.85, 0.3
)

// answers reports whether the section is about the question, and does not just share words with it.
func (f fit) answers() bool {
	if f.absent > mostAbsent {
		return false
	}
	if f.forUs {
		return f.cover >= enoughCover || f.cover >= enoughUnderHeading && f.titled >= sameHeading
	}
	return f.cover >= enoughInManual && f.titled >= relatedHeading
}
