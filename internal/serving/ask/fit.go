package ask

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/markdown"
)

// A fit is how well one block answers a question.
type fit struct {
	*section
	block  int
	places [][placeCount]likeness // for each term
	signs  [signCount]float64
	cover  float64 // the share of the question that is in the block or its headings
	missed float64 // the share that is nowhere in the section or above it
	score  float64
}

// search returns the blocks that have any of a question in or above them, the best first.
func (s *shelf) search(q question) []fit {
	var fits []fit
	for i := range s.sections {
		fits = append(fits, s.fits(q, &s.sections[i])...)
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.score, a.score) })
	return fits
}

func (s *shelf) fits(q question, part *section) []fit {
	var found [placeCount][]likeness
	found[inHeading], found[inAbove] = q.find(part.heading), q.find(part.above)
	found[inSection], found[repeatedInSection] = make([]likeness, len(q.terms)), q.repeated(part.blocks)
	inBlocks := make([][]likeness, len(part.blocks))
	for i, b := range part.blocks {
		inBlocks[i] = q.find(b.sentences...)
		found[inSection] = best(found[inSection], inBlocks[i])
	}
	var fits []fit
	for i := range part.blocks {
		b := &part.blocks[i]
		if q.cover(inBlocks[i]) == 0 && (i > 0 || q.cover(found[inHeading]) == 0) {
			continue
		}
		found[inSentence], found[inLeadIn], found[inOpening] = q.find(), q.find(), q.find()
		if b.Kind != markdown.Code { // A command or a diagram shows, and does not explain.
			found[inSentence] = q.find(slices.MaxFunc(b.sentences, func(x, y text) int { return cmp.Compare(q.cover(q.find(x)), q.cover(q.find(y))) }))
			found[inOpening] = q.find(text{stems: b.sentences[0].stems[:min(2, len(b.sentences[0].stems))]})
		}
		if b.lead >= 0 {
			found[inLeadIn] = inBlocks[b.lead]
		}
		texts := append([]text{part.heading}, b.sentences...)
		found[besideAnother], found[asWritten] = q.paired(texts...), q.verbatim(append(texts, part.above))
		f := fit{section: part, block: i, cover: q.cover(best(best(inBlocks[i], found[inHeading]), found[inAbove]))}
		f.measure(q, found)
		f.signs[headingUnasked], f.signs[aboveUnasked] = s.unasked(q, part.heading), s.unasked(q, part.above)
		f.score = f.total(q)
		fits = append(fits, f)
	}
	return fits
}

// best returns, for each term, the better of two finds.
func best(a, b []likeness) []likeness {
	both := make([]likeness, len(a))
	for i := range both {
		both[i] = max(a[i], b[i])
	}
	return both
}

// verbatim returns, for each term, whether some texts have its very word: "generic" has the stem of "generics", and another sense.
func (q question) verbatim(texts []text) []likeness {
	found := make([]likeness, len(q.terms))
	for i, t := range q.terms {
		singular := strings.TrimSuffix(t.word, "s")
		for _, text := range texts {
			if hasAny(text.words, singular, singular+"s") {
				found[i] = present
			}
		}
	}
	return found
}

// usualRarity is that of a word in one section of fifty.
const usualRarity = 4

// unasked is how much of a heading is about something else than the question.
func (s *shelf) unasked(q question, heading text) float64 {
	const plainShare = 0.3
	sum := 0.0
	for i, stem := range heading.stems {
		if slices.Contains(heading.stems[:i], stem) {
			continue
		}
		weight := rarity(len(s.sections), s.having[stem]) / usualRarity
		if vocabulary().plain[stem] {
			weight *= plainShare
		}
		if uses := q.uses[stem]; len(uses) > 0 {
			weight *= 1 - uses[0].worth()
		}
		sum += weight
	}
	return math.Log1p(sum)
}

func (f *fit) measure(q question, found [placeCount][]likeness) {
	b := &f.blocks[f.block]
	f.signs = [signCount]float64{
		forContributors:      one(f.forUs),
		guideAndLongQuestion: one(f.forUs) * math.Log(float64(len(q.terms))),
		guideAndProcess:      one(f.forUs && q.process),
		inReadme:             one(f.readme),
		aboutThePast:         one(f.past),
		inCode:               one(isCode(b.Block)),
		nameUnknown:          one(q.unknownName),
		folderDepth:          float64(f.depth),
		preamble:             one(f.first),
		blockLength:          math.Log1p(float64(b.length)),
		sectionLength:        math.Log1p(float64(f.length)),
		onlyLinks:            one(b.onlyLinks),
		expectedForm:         one(q.expects(b)),
		questionLength:       math.Log(float64(len(q.terms))),
	}
	f.places = make([][placeCount]likeness, len(q.terms))
	for i, t := range q.terms {
		for place := range placeCount {
			f.places[i][place] = found[place][i]
		}
		anywhere := max(found[inSection][i], found[inHeading][i], found[inAbove][i])
		lacking := anywhere < present
		f.missed += t.weight * one(anywhere == absent)
		f.signs[subjectAsked] = max(f.signs[subjectAsked], one(t.subject))
		f.signs[subjectLacking] = max(f.signs[subjectLacking], one(t.subject && lacking))
		f.signs[nameLacking] = max(f.signs[nameLacking], one(t.name && lacking))
	}
}

// total is the score. Each place that has a term earns a part of what the other places left of it.
func (f *fit) total(q question) float64 {
	score := dot(f.signs[:], weights.signs[:]) - outdatedPenalty*one(f.outdated)
	for i, t := range q.terms {
		left := 1.0
		for place, found := range f.places[i] {
			left *= 1 - weights.places[place]*found.worth()
		}
		score += weights.terms * t.weight * (1 - left)
	}
	return score
}

// answers reports whether the block is about the question, and does not just share words with it.
func (f *fit) answers() bool {
	return f.score+outdatedPenalty*one(f.outdated) >= weights.enough && f.hasEnough()
}

// hasEnough reports whether the section has half of the question, or well over half of a short one:
// a heading "Releases" scores well for "Are releases signed?".
func (f *fit) hasEnough() bool {
	const short = 3 // terms
	return f.missed < 0.4 || f.missed < 0.5 && len(f.places) > short
}

// hasKeywords reports whether the block is a result for a search by keywords, which many may answer alike.
func (f *fit) hasKeywords() bool {
	const wholly = 0.99
	stressed := func(found [placeCount]likeness) bool {
		return max(found[inHeading], found[repeatedInSection]) == present
	}
	return f.cover >= wholly && (f.forUs || slices.ContainsFunc(f.places, stressed))
}
