package catalogued

import (
	"fmt"
	"slices"
	"testing"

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
		reading, err := Read(t.Context(), nil, comments, &phrases.Matcher{}, review.NewVocabulary())
		if err != nil {
			t.Fatal(err)
		}
		got := slices.ContainsFunc(reading.Requests(nil), func(r Request) bool { return r.Rules[0] == "python-f-strings" })
		if got != want {
			t.Errorf("with %d other comments on such code: got %t", others, got)
		}
	}
}
