package catalogued

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
)

func TestAFewSignsAmongManyFindingsAreChance(t *testing.T) {
	for others, want := range map[int]bool{3: true, 60: false} {
		var comments []*review.Comment
		for i := range 3 + others {
			line := fmt.Sprintf(`name = "{}".format(item%d)`, i)
			r := &review.Comment{Change: i, Occasion: i, Place: review.OnCode, Path: "a.py", Start: 1, End: 1, Lines: line, Prose: "wrong item"}
			if i < 3 {
				r.Prose, r.Edit = "why this format?", review.Edit{Known: true, Before: line, After: "name = item"}
			}
			comments = append(comments, r)
		}
		got := slices.ContainsFunc(hear(t, comments).Requests(), func(r Request) bool { return r.Rules[0] == "python-f-strings" })
		if got != want {
			t.Errorf("with %d other comments on such code: got %t", others, got)
		}
	}
}

func hear(t *testing.T, comments []*review.Comment) *Hearing {
	t.Helper()
	vocabulary := review.NewVocabulary()
	reading, err := Read(t.Context(), nil, comments, &phrases.Matcher{}, vocabulary)
	if err != nil {
		t.Fatal(err)
	}
	weights, err := group.Fitted()
	if err != nil {
		t.Fatal(err)
	}
	grouping := group.NewSpace(comments, vocabulary, reading.Hints).With(weights)
	h, err := reading.Hear(t.Context(), grouping, grouping.Find())
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// A renamed feature or rule would silently lose its weight.
func TestEveryWeightHasItsFeature(t *testing.T) {
	var comments []*review.Comment
	for i := range 2 {
		comments = append(comments, &review.Comment{Change: i, Occasion: i, Place: review.OnCode, Path: "a.py", Start: 1, End: 1, Lines: "a = 1 "})
	}
	h := hear(t, comments)
	for question, features := range map[group.Question][]group.Feature{
		group.Request: h.RequestFeatures(h.Sightings[0]), group.BorneOut: h.BorneOutFeatures(h.Sightings[0]),
	} {
		for name := range h.grouping.Weights[question] {
			rule, _, _ := strings.Cut(strings.TrimPrefix(name, "rule: "), ": ")
			if name != group.Bias && name != group.Output && h.entries[rule] == nil && !slices.ContainsFunc(features, func(f group.Feature) bool { return f.Name == name }) {
				t.Errorf("%s has a weight for %q, which is no feature; run scripts/fit", question, name)
			}
		}
	}
}
