package ask

import (
	"math"
	"slices"
)

// A query is a question's terms, weighed for one shelf so that their weights add up to 1.
type query struct {
	terms []term
	uses  map[string][]use // by stem
}

// A use is a term that a stem stands for, wholly or as a related word.
type use struct {
	term          int
	credit, count float64 // towards the term's being there, and towards how often
}

const (
	relatedCredit = 0.6
	// rarityPower is under 1 to keep one rare word from standing for the whole question.
	rarityPower = 0.75
)

func (s *shelf) weigh(terms []term) query {
	q := query{terms: slices.Clone(terms), uses: map[string][]use{}}
	total := 0.0
	for i, t := range terms {
		q.terms[i].weight *= math.Pow(rarity(len(s.sections), s.having[t.stem]), rarityPower)
		total += q.terms[i].weight
		q.uses[t.stem] = append(q.uses[t.stem], use{term: i, credit: 1, count: 1})
		for _, stem := range t.related {
			q.uses[stem] = append(q.uses[stem], use{term: i, credit: relatedCredit, count: relatedWeight})
		}
	}
	for i := range q.terms {
		q.terms[i].weight /= total
	}
	return q
}

// find returns, for each term, how far a text has it.
func (q query) find(stems []string) []float64 {
	credits := make([]float64, len(q.terms))
	q.mark(credits, stems)
	return credits
}

// mark raises each term's credit to what a text gives it.
func (q query) mark(credits []float64, stems []string) {
	for _, stem := range stems {
		for _, use := range q.uses[stem] {
			credits[use.term] = max(credits[use.term], use.credit)
		}
	}
}

// together is the share of a question's neighbouring words that are neighbours in a text too, as in "new executor".
func (q query) together(stems []string) float64 {
	pairs := 0
	for i := 1; i < len(q.terms); i++ {
		for at := 1; at < len(stems); at++ {
			if stems[at] == q.terms[i].stem && stems[at-1] == q.terms[i-1].stem {
				pairs++
				break
			}
		}
	}
	return float64(pairs) / float64(max(len(q.terms)-1, 1))
}
