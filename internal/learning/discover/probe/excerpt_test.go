package probe

import (
	"slices"
	"testing"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestAnEditAboveTheCommentedLineMendsItsFinding(t *testing.T) {
	const line = "func Open() {}"
	docComment, _ := catalog.Get("doc-comment")
	for above, want := range map[string]bool{"// Open opens the store.\n": true, "var size int\n\n": false} {
		repo := gittest.New(t)
		r := &review.Comment{Place: review.OnCode, Path: "a.go", Start: 3, End: 3, Lines: line, Above: "package store\n"}
		r.Commit = repo.Commit("Add Open", map[string]string{"a.go": "package store\n\n" + line + "\n"})
		r.Merged = repo.Commit("Revise it", map[string]string{"a.go": "package store\n\n" + above + line + "\n"})
		signs, err := New(t.Context(), repo.Open(), []*review.Comment{r}).Run(t.Context(), []rules.Convention{docComment})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(signs[0].Fired, docComment.ID) || slices.Contains(signs[0].Mended, docComment.ID) != want {
			t.Errorf("with %q above it: got %+v, want it mended: %t", above, signs[0], want)
		}
	}
}
