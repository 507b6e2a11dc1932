package group

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
)

// A Space holds the comments of one history as sparse vectors. It does not depend on any weights.
type Space struct {
	Comments []*review.Comment
	index    map[*review.Comment]int
	terms    []term
	vectors  []vector
	traits   [][]Feature // by comment; see askTraits
}

// A term is one word, token or trait of a view.
type term struct {
	view view
	text string
	// reviewness is near 1 for a word that only reviewers use, and near 0 for one that names the project's subject.
	reviewness float32
	// focus is how alike the code and the edits are under the comments that have the term.
	focus   float32
	holders int // how many comments have it
}

// A vector is sorted by term. The part of it in each view has a length of at most 1.
type vector []entry

type entry struct {
	term   int32
	weight float32
}

// Hints are what other parts of discovery know about a comment.
type Hints struct {
	Fired   []string // rules that fire on the commented code
	Mended  []string // rules that fire on the commented code and not on what it became
	Phrases []string // common requests whose phrases it has
}

// padding is added to the squared length of each view, so that two comments that share
// only one common term, such as "remove", are not taken to be the same.
const padding = 20

// NewSpace weighs the terms of comments by their rarity.
func NewSpace(comments []*review.Comment, vocabulary *review.Vocabulary, hints map[*review.Comment]Hints) *Space {
	s := &Space{Comments: comments, index: map[*review.Comment]int{}, vectors: make([]vector, len(comments))}
	var ids [views]map[string]int32
	for v := range ids {
		ids[v] = map[string]int32{}
	}
	var counts []int
	for i, r := range comments {
		s.index[r] = i
		terms := termsOf(r, &vocabulary.Stemmer)
		terms[fired], terms[mended], terms[phrase] = hints[r].Fired, hints[r].Mended, hints[r].Phrases
		var held vector
		for v, texts := range terms {
			for _, text := range texts {
				id, known := ids[v][text]
				if !known {
					id, text = int32(len(s.terms)), strings.Clone(text)
					ids[v][text] = id
					s.terms, counts = append(s.terms, term{view: view(v), text: text}), append(counts, 0)
				}
				held = append(held, entry{term: id})
			}
		}
		slices.SortFunc(held, byTerm)
		s.vectors[i] = slices.Compact(held)
		for _, e := range s.vectors[i] {
			counts[e.term]++
		}
		s.traits = append(s.traits, askTraits(r, terms))
	}
	// A short history is treated as a thin slice of a long one: what it repeats is not thereby common.
	total := float64(max(len(comments), 500))
	for id, t := range s.terms {
		s.terms[id].holders = counts[id]
		if t.view == words {
			s.terms[id].reviewness = float32(vocabulary.Reviewness(t.text, float64(counts[id])/total))
		}
	}
	for i, v := range s.vectors {
		for j, e := range v {
			v[j].weight = float32(math.Log(total / float64(max(counts[e.term], 4))))
		}
		s.normalize(v, padding)
		s.vectors[i] = slices.Clone(slices.DeleteFunc(v, func(e entry) bool { return counts[e.term] == 1 }))
	}
	s.measureFocus()
	return s
}

func byTerm(a, b entry) int { return cmp.Compare(a.term, b.term) }

func (s *Space) normalize(v vector, padding float32) {
	var squares [views]float32
	for _, e := range v {
		squares[s.terms[e.term].view] += e.weight * e.weight
	}
	for i, e := range v {
		v[i].weight /= float32(math.Sqrt(float64(squares[s.terms[e.term].view] + padding)))
	}
}

// measureFocus tells the words that name a request from those that are only common. Comments that
// say "final" are on like code and lead to like edits; comments that say "wrong" are not.
func (s *Space) measureFocus() {
	const sample = 24
	holders := make([][]int32, len(s.terms))
	for i, v := range s.vectors {
		for _, e := range v {
			if s.terms[e.term].view == words {
				holders[e.term] = append(holders[e.term], int32(i))
			}
		}
	}
	for id, held := range holders {
		var sum, pairs float32
		for k := range min(len(held)-1, sample) {
			a := held[k*len(held)/min(len(held), sample)]
			b := held[(k*len(held)/min(len(held), sample)+len(held)/2)%len(held)]
			if s.Comments[a].Occasion != s.Comments[b].Occasion {
				l := s.compare(s.vectors[a], s.vectors[b])
				sum += l.cosine[shape] + l.cosine[layout]/2 + l.cosine[added] + l.cosine[removed] + l.cosine[editKind]/2
				pairs++
			}
		}
		s.terms[id].focus = min(2*(sum+0.2)/(pairs+2), 1)
	}
}

// A likeness is how much two vectors share.
type likeness struct {
	cosine [views]float32
	// The cosine of the words once more, with each word counting by its reviewness and by its focus.
	reviewWords, focusedWords float32
}

func (s *Space) compare(a, b vector) (l likeness) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].term < b[0].term:
			a = a[1:]
		case a[0].term > b[0].term:
			b = b[1:]
		default:
			t, product := &s.terms[a[0].term], a[0].weight*b[0].weight
			l.cosine[t.view] += product
			l.reviewWords += product * t.reviewness
			l.focusedWords += product * t.focus
			a, b = a[1:], b[1:]
		}
	}
	return l
}

// centre returns the mean of some comments, in which each change counts about once.
func (s *Space) centre(members []int) vector {
	perChange := map[int]float64{}
	for _, i := range members {
		perChange[s.Comments[i].Change]++
	}
	sums, total := map[int32]float32{}, float32(0)
	for _, i := range members {
		share := float32(1 / math.Sqrt(perChange[s.Comments[i].Change]))
		total += share
		for _, e := range s.vectors[i] {
			sums[e.term] += share * e.weight
		}
	}
	v := make(vector, 0, len(sums))
	for id, sum := range sums {
		v = append(v, entry{id, sum / total})
	}
	slices.SortFunc(v, byTerm)
	s.normalize(v, 0.05)
	return v
}

// maxPostings bounds how many holders of a term are looked at: those nearest in the list, and so
// in time. It keeps the search linear, and a term that common tells little anyway.
const maxPostings = 300

// neighbours returns the pairs of vectors worth comparing: for each, the n that share the most with it.
// The first of a pair is the smaller, and each pair comes once.
func (s *Space) neighbours(vectors []vector, n int) [][2]int32 {
	// These only choose the candidates. The fitted weights then decide.
	reach := [views]float32{words: 4, opening: 1, wording: 1, letters: 1, offered: 1, pointed: 1, granted: 1, replies: 0.5, code: 1, shape: 1, layout: 0.5, removed: 0.7, added: 1, editKind: 0.5, fired: 0.5, mended: 2}
	postings := make([]vector, len(s.terms)) // An entry's term holds the number of a vector.
	for i, v := range vectors {
		for _, e := range v {
			if reach[s.terms[e.term].view] > 0 {
				postings[e.term] = append(postings[e.term], entry{int32(i), e.weight})
			}
		}
	}
	var pairs [][2]int32
	var touched []int32
	var near vector
	sums, at := make([]float32, len(vectors)), make([]int, len(s.terms))
	for i, v := range vectors {
		for _, e := range v {
			list := postings[e.term]
			from := max(min(at[e.term]-maxPostings/2, len(list)-maxPostings), 0)
			at[e.term]++
			weight := e.weight * reach[s.terms[e.term].view]
			for _, p := range first(list[from:], maxPostings) {
				if sums[p.term] == 0 {
					touched = append(touched, p.term)
				}
				sums[p.term] += weight * p.weight
			}
		}
		for _, j := range touched {
			if sums[j] > 0.4 && int(j) != i {
				near = append(near, entry{j, sums[j]})
			}
			sums[j] = 0
		}
		slices.SortFunc(near, func(a, b entry) int { return cmp.Or(cmp.Compare(b.weight, a.weight), byTerm(a, b)) })
		for _, e := range first(near, n) {
			pairs = append(pairs, [2]int32{min(int32(i), e.term), max(int32(i), e.term)})
		}
		touched, near = touched[:0], near[:0]
	}
	slices.SortFunc(pairs, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(pairs)
}
