package ask

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/internal/serving/documents"
)

// A shelf searches sections of prose. A long section has most words of any
// question somewhere, so it asks how close together they stand.
type shelf struct {
	sections []section
	having   map[string]int // by stem, the sections that have it
}

type section struct {
	heading, above []string // the stems of its own heading, and of those that it stands under
	sentences      []sentence
	forUs          bool              // it is written for contributors
	cite           func(int) Passage // the passage that starts at one of its blocks
	outdated       bool
}

type sentence struct {
	stems []string
	block int
	apart bool // its block is an item or a row, which does not continue the one before
}

// What a term earns by where it stands, seen from one sentence.
const (
	inSentence = 1.0
	inHeading  = 1.0
	inBlock    = 0.75
	inAbove    = 0.7
	inNext     = 0.6 // the block before or after
	inSection  = 0.3
)

var sentenceEnd = regexp.MustCompile(`[.!?]\s+`)

func (s *shelf) add(x *index, next section, headings []string, blocks []markdown.Block) {
	if last := len(headings) - 1; last >= 0 {
		next.heading, next.above = x.terms(headings[last]), x.terms(strings.Join(headings[:last], " "))
	}
	all := slices.Clone(next.heading)
	for i, block := range blocks {
		parts := sentenceEnd.Split(block.Text, -1)
		if block.Kind == markdown.Code {
			parts = strings.Split(block.Text, "\n")
		}
		for _, part := range parts {
			stems := x.terms(part)
			next.sentences = append(next.sentences, sentence{stems, i, block.Kind == markdown.Item || block.Kind == markdown.Row})
			all = append(all, stems...)
		}
	}
	if s.having == nil {
		s.having = map[string]int{}
	}
	slices.Sort(all)
	for _, stem := range slices.Compact(all) {
		s.having[stem]++
	}
	s.sections = append(s.sections, next)
}

// maxQuote is in bytes. A quote takes in the blocks that follow, while they fit.
const maxQuote = 700

// addDocument shelves each section. Its passages start as a copy of origin.
func (s *shelf) addDocument(x *index, d *documents.Document, origin Passage) {
	for _, part := range d.Sections {
		cite := func(first int) Passage {
			// A command or a list means little without the sentence that leads in to it.
			if first > 0 && (part.Blocks[first].Kind == markdown.Code || strings.HasSuffix(part.Blocks[first-1].Text, ":")) {
				first--
			}
			start, end := part.Blocks[first].Line, part.Blocks[first].EndLine
			for _, block := range part.Blocks[first+1:] {
				if len(d.Quote(start, block.EndLine)) > maxQuote {
					break
				}
				end = block.EndLine
			}
			p := origin
			p.Kind, p.Path, p.Line, p.Superseded = OfDocument, d.Path, start, d.Superseded
			p.Section, p.Quote = strings.Join(part.Headings, " > "), shorten(d.Quote(start, end))
			return p
		}
		headings := part.Headings
		if len(headings) == 0 || headings[0] != d.Title {
			headings = append([]string{d.Title}, headings...)
		}
		s.add(x, section{cite: cite, forUs: d.Role != documents.Other, outdated: d.Superseded != ""}, headings, part.Blocks)
	}
}

// shorten cuts a very long block at the end of a line.
func shorten(quote string) string {
	if len(quote) > 2*maxQuote {
		if end := strings.IndexByte(quote[2*maxQuote:], '\n'); end >= 0 {
			return quote[:2*maxQuote+end]
		}
	}
	return quote
}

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
		if cover > best.cover {
			best.cover, best.block = cover, sentence.block
		}
	}
	best.titled = math.Sqrt(inTitle * float64(shared) / float64(max(len(s.heading), 1)))
	best.score = best.cover + headingBonus*best.titled
	if s.forUs {
		best.score += contributorBonus
	}
	if s.outdated {
		best.score -= outdatedPenalty
	}
	return best
}

func (s *section) credit(stem string, at sentence, blocks []int) float64 {
	switch {
	case slices.Contains(at.stems, stem):
		return inSentence
	case slices.Contains(s.heading, stem):
		return inHeading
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
	headingBonus     = 0.3
	contributorBonus = 0.2
	outdatedPenalty  = 0.3

	// A section answers if it has this much of the question, or less under a heading that says much the same.
	enoughCover, enoughUnderHeading, sameHeading = 0.7, 0.55, 0.5
	mostAbsent                                   = 0.36
	// A user's manual is long, and has a contributor's words by chance. It needs more, and some of it in the heading.
	enoughInManual, relatedHeading = 0.85, 0.35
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
