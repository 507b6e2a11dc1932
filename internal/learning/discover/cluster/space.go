package cluster

import (
	"cmp"
	"math"
	"slices"

	"github.com/lore/lore/internal/past/review"
)

// A space holds comments as sparse vectors, with an index from feature to comment.
type space struct {
	comments []*review.Comment
	features []Feature
	vectors  []vector
	postings [][]hit // by feature; likeness holds the feature's weight

	sums, asked []float64 // scratch for search
}

type vector []term

type term struct {
	feature int
	weight  float64
}

type hit struct {
	comment  int
	likeness float64
}

// padding is added to the squared length of each view, so that a view of one or two common features stays short.
const padding = 30

// maxPostings is how many of the newest comments a feature is followed to. It
// keeps the cost linear; a feature that common tells little anyway.
const maxPostings = 400

func newSpace(comments []*review.Comment, vocabulary *review.Vocabulary) *space {
	s := &space{comments: comments, sums: make([]float64, len(comments)), asked: make([]float64, len(comments))}
	ids := map[Feature]int{}
	var counts []int
	held := make([][]int, len(comments))
	for i, r := range comments {
		for _, f := range featuresOf(vocabulary, r) {
			id, known := ids[f]
			if !known {
				id = len(s.features)
				ids[f], s.features, counts = id, append(s.features, f), append(counts, 0)
			}
			held[i] = append(held[i], id)
		}
		slices.Sort(held[i])
		held[i] = slices.Compact(held[i])
		for _, id := range held[i] {
			counts[id]++
		}
	}

	weights := make([]float64, len(s.features))
	for id, f := range s.features {
		// A short history is treated as a thin slice of a long one: what it repeats is not thereby common.
		share := float64(counts[id]) / float64(max(len(comments), 500))
		weights[id] = -math.Log(share)
		if f.View == Said {
			weights[id] *= math.Sqrt(vocabulary.Reviewness(f.Text, share))
		}
		if counts[id] == 1 {
			weights[id] /= 2
		}
	}
	s.postings = make([][]hit, len(s.features))
	for i := range comments {
		s.vectors = append(s.vectors, s.vector(held[i], weights))
		for _, t := range s.vectors[i] {
			s.postings[t.feature] = append(s.postings[t.feature], hit{i, t.weight})
		}
	}
	return s
}

// vector gives each view its share of a unit vector. A view with only one or
// two common features gets less, or all "remove this" would look alike.
func (s *space) vector(features []int, weights []float64) vector {
	shares := [views]float64{Said: 0.5, Named: 0.15, Code: 0.25, Edit: 0.25}
	var squares [views]float64
	for _, id := range features {
		squares[s.features[id].View] += weights[id] * weights[id]
	}
	total := shares[Said] + shares[Code]
	for _, view := range []View{Named, Edit} {
		if squares[view] > 0 {
			total += shares[view] / 2
		}
	}
	v := make(vector, len(features))
	for i, id := range features {
		view := s.features[id].View
		v[i] = term{id, weights[id] * math.Sqrt(shares[view]/total/(squares[view]+padding))}
	}
	return v
}

func (v vector) scaled(length float64) vector {
	squares := 1e-12
	for _, t := range v {
		squares += t.weight * t.weight
	}
	for i := range v {
		v[i].weight *= length / math.Sqrt(squares)
	}
	return v
}

// search returns the comments that are at least so like v, nearest first. The
// same code is not enough: part of the likeness must lie in what was asked.
func (s *space) search(v vector, least float64) []hit {
	var touched []int
	for _, t := range v {
		postings := s.postings[t.feature]
		asks := s.features[t.feature].View != Code
		for _, p := range postings[max(len(postings)-maxPostings, 0):] {
			if s.sums[p.comment] == 0 {
				touched = append(touched, p.comment)
			}
			s.sums[p.comment] += t.weight * p.likeness
			if asks {
				s.asked[p.comment] += t.weight * p.likeness
			}
		}
	}
	var hits []hit
	for _, i := range touched {
		if s.sums[i] >= least && s.asked[i] >= least/2 {
			hits = append(hits, hit{i, s.sums[i]})
		}
		s.sums[i], s.asked[i] = 0, 0
	}
	slices.SortFunc(hits, func(a, b hit) int {
		return cmp.Or(cmp.Compare(b.likeness, a.likeness), cmp.Compare(a.comment, b.comment))
	})
	return hits
}
