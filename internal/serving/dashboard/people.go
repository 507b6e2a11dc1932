package dashboard

import (
	"cmp"
	"maps"
	"slices"
)

// A Reviewer is what one person asks for.
type Reviewer struct {
	Name     string
	Comments int
	Share    int // in percent of the busiest reviewer's comments
	Asks     []Ask
}

// An Ask counts one reviewer's comments on one convention.
type Ask struct {
	ID       string
	Comments int
}

// A Pair is two conventions that reviewers ask for on the same changes.
type Pair struct {
	A, B    string
	Changes int
	Lift    float64 // how many times more often than by chance
}

const maxReviewers, maxAsks, maxPairs = 8, 3, 8

// Fewer changes than this, or a lift under this, could well be chance.
const leastShared, leastLift = 2, 2

func reviewers(entries []*Entry) []Reviewer {
	totals := map[string]int{}
	for _, r := range askedFor(entries) {
		totals[r.reviewer]++
	}
	delete(totals, "")
	names := slices.SortedFunc(maps.Keys(totals), func(a, b string) int { return cmp.Or(cmp.Compare(totals[b], totals[a]), cmp.Compare(a, b)) })
	var list []Reviewer
	for _, name := range names[:min(len(names), maxReviewers)] {
		var asks []Ask
		for _, e := range entries {
			if own := slices.DeleteFunc(slices.Clone(e.asked), func(r *request) bool { return r.reviewer != name }); len(own) > 0 {
				asks = append(asks, Ask{e.ID, len(own)})
			}
		}
		slices.SortStableFunc(asks, func(a, b Ask) int { return cmp.Compare(b.Comments, a.Comments) })
		list = append(list, Reviewer{Name: name, Comments: totals[name], Share: max(100*totals[name]/totals[names[0]], 1), Asks: asks[:min(len(asks), maxAsks)]})
	}
	return list
}

func pairs(entries []*Entry, past *reviews) []Pair {
	asked := make([]map[int]*request, len(entries))
	for i, e := range entries {
		asked[i] = map[int]*request{}
		for _, r := range e.asked {
			asked[i][r.change] = r
		}
	}
	var list []Pair
	for i, a := range asked {
		for j, b := range asked[:i] {
			p := Pair{A: entries[j].ID, B: entries[i].ID}
			for change, r := range a {
				if b[change] != nil && b[change] != r { // One comment read two ways shows nothing.
					p.Changes++
				}
			}
			if p.Changes < leastShared {
				continue
			}
			if p.Lift = float64(p.Changes*len(past.perChange)) / float64(len(a)*len(b)); p.Lift >= leastLift {
				list = append(list, p)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Pair) int { return cmp.Or(cmp.Compare(b.Changes, a.Changes), cmp.Compare(b.Lift, a.Lift)) })
	return list[:min(len(list), maxPairs)]
}

// PairsMethod says how the pairs were chosen.
func (*Page) PairsMethod() string {
	return "Asked for in separate comments on two changes or more, and at least twice as often as chance would have it among reviewed changes. " +
		"Large changes draw more comments of every kind, which is not corrected for."
}
