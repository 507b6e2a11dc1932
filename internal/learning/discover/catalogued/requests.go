package catalogued

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/past/review"
)

// A Sighting is one of the catalogue's rules firing under one comment. Mostly it does so by chance.
type Sighting struct {
	Comment *review.Comment
	Rule    string

	index  int     // among its rule's
	mended bool    // the author's edit ended the finding
	whole  bool    // it took the whole file or message to see it
	alone  float64 // the answer to [group.Request]
}

// isOpposed reports whether the comment speaks against the very thing that the rule says to use. It has all the rule's words, too.
func (s *Sighting) isOpposed() bool {
	return slices.ContainsFunc([]string{"-use-", "-with-"}, func(verb string) bool {
		_, thing, prescribed := strings.Cut("-"+s.Rule, verb)
		return prescribed && s.Comment.SpeaksAgainst(thing)
	})
}

// A Hearing is a reading together with the groups that its comments fell into.
type Hearing struct {
	*Reading
	Sightings []*Sighting

	grouping  *group.Grouping
	groups    [][]*review.Comment // a comment that fell into none is one by itself
	groupOf   map[*review.Comment]int
	byRule    map[string][]*Sighting
	byComment map[*review.Comment][]*Sighting
	looked    map[string]int // by rule, the whole files that it was run on
	inKind    map[string]int // by [kindOfPlace], the comments
	having    map[string]int // by stem, the comments
	habits    map[string]habit
}

// Hear finds where the catalogue's rules fire under the comments.
func (x *Reading) Hear(ctx context.Context, grouping *group.Grouping, groups []*group.Group) (*Hearing, error) {
	h := &Hearing{
		Reading: x, grouping: grouping, groupOf: map[*review.Comment]int{},
		byRule: map[string][]*Sighting{}, byComment: map[*review.Comment][]*Sighting{},
		looked: map[string]int{}, inKind: map[string]int{}, having: map[string]int{}, habits: map[string]habit{},
	}
	for i, g := range groups {
		h.groups = append(h.groups, grouping.CommentsOf(g.Members))
		for _, r := range h.groups[i] {
			h.groupOf[r] = i
		}
	}
	for _, r := range grouping.Comments {
		if _, grouped := h.groupOf[r]; !grouped {
			h.groupOf[r], h.groups = len(h.groups), append(h.groups, []*review.Comment{r})
		}
		h.inKind[kindOfPlace(r)]++
		for _, stem := range x.stems[r] {
			h.having[stem]++
		}
		for _, id := range x.Hints[r].Fired {
			h.sight(r, id, slices.Contains(x.Hints[r].Mended, id))
		}
	}
	if err := h.lookCloser(ctx); err != nil {
		return nil, err
	}
	for id, sightings := range h.byRule {
		h.habits[id] = h.habitOf(sightings)
	}
	// A rule that has fired on one change only has not been asked for again.
	h.Sightings = only(h.Sightings, func(s *Sighting) bool { return h.habits[s.Rule].changes > 1 })
	return h, nil
}

func (h *Hearing) sight(r *review.Comment, rule string, mended bool) *Sighting {
	s := &Sighting{Comment: r, Rule: rule, index: len(h.byRule[rule]), mended: mended}
	h.Sightings, h.byRule[rule], h.byComment[r] = append(h.Sightings, s), append(h.byRule[rule], s), append(h.byComment[r], s)
	return s
}

func kindOfPlace(r *review.Comment) string {
	if r.Path == "" {
		return string(r.Place)
	}
	return path.Ext(r.Path)
}

// A Request is one of the catalogue's rules, with the comments that ask for it.
type Request struct {
	Guess
	Comments []*review.Comment
	// Chances holds, for each comment, the chance that it asks for the rule.
	Chances map[*review.Comment]float64
	// RunnersUp are the other rules that half of the comments may ask for.
	RunnersUp []string
}

// WeighAlone judges each sighting by itself, which [Hearing.BorneOutFeatures] builds on.
func (h *Hearing) WeighAlone() {
	for _, s := range h.Sightings {
		s.alone = h.grouping.Weights[group.Request].Chance(h.RequestFeatures(s))
	}
}

// A comment counts for a rule from this chance on, and a rule is asked for once the chances on its changes add up to enough.
const leastChance, enough = 0.35, 1.2

// Requests returns the rules that reviewers ask for, the best attested first. No two have the same comment.
func (h *Hearing) Requests() []Request {
	h.WeighAlone()
	chances, best := map[*Sighting]float64{}, map[*review.Comment]*Sighting{}
	for _, s := range h.Sightings {
		chances[s] = h.grouping.Weights[group.BorneOut].Chance(h.BorneOutFeatures(s))
		if chances[s] >= leastChance && chances[s] > chances[best[s.Comment]] && !s.isOpposed() {
			best[s.Comment] = s
		}
	}
	var requests []Request
	for _, id := range slices.Sorted(maps.Keys(h.byRule)) {
		request := Request{Guess: Guess{Rules: []string{id}}, Chances: map[*review.Comment]float64{}}
		if kinds := h.entries[id].kinds; len(kinds) > 0 {
			request.Kind = kinds[0]
		}
		own := only(h.byRule[id], func(s *Sighting) bool { return best[s.Comment] == s })
		for _, s := range own {
			request.Comments, request.Chances[s.Comment] = append(request.Comments, s.Comment), chances[s]
		}
		named := len(only(own, h.names))
		if review.Recurs(request.Comments) && request.changes() >= enough && named >= 2 && 4*named >= len(own) {
			request.RunnersUp = h.runnersUp(request)
			requests = append(requests, request)
		}
	}
	slices.SortStableFunc(requests, func(a, b Request) int { return cmp.Compare(b.changes(), a.changes()) })
	return requests
}

// runnersUp goes by each sighting alone, since beside the others one loses for having a better rival.
func (h *Hearing) runnersUp(request Request) []string {
	likely := map[string]int{}
	for _, r := range request.Comments {
		for _, s := range h.byComment[r] {
			if s.Rule != request.Rules[0] && s.alone >= 0.5 && !s.isOpposed() {
				likely[s.Rule]++
			}
		}
	}
	return only(slices.Sorted(maps.Keys(likely)), func(id string) bool { return 2*likely[id] >= len(request.Comments) })
}

// changes returns the number of changes on which the rule can be expected to have been asked for.
func (r Request) changes() (sum float64) {
	surest := map[int]float64{}
	for _, c := range r.Comments {
		sum += max(r.Chances[c]-surest[c.Change], 0)
		surest[c.Change] = max(surest[c.Change], r.Chances[c])
	}
	return sum
}
