package landed

import (
	"testing"

	"github.com/lore/lore/internal/platform/git"
)

func TestLandingOf(t *testing.T) {
	for _, test := range []struct {
		subject, body string
		parents       int
		want          Landing
	}{
		{"Retry", "Why.", 1, Landing{Title: "Retry"}},
		{"Retry (#12)", "* one", 1, Landing{Title: "Retry", Number: 12, Way: Squashed}},
		{"Retry", "See merge request a/b!12", 1, Landing{Title: "Retry", Number: 12, Way: Squashed}},
		{"Merge pull request #12 from a/b", "Retry", 2, Landing{Title: "Retry", Number: 12, Way: Merged}},
		{"Merge branch 'a' into 'main'", "Retry\n\nSee merge request https://example.com/a/-/merge_requests/12", 2, Landing{Title: "Retry", Number: 12, Way: Merged}},
		{"Merge branch 'a' into 'main'", "See merge request !12", 2, Landing{Number: 12, Way: Merged}},
		{"Merge branch 'release'", "Conflicts: a.go", 2, Landing{Way: Merged}},
	} {
		c := git.Commit{Parents: make([]string, test.parents)}
		c.Subject, c.Body = test.subject, test.body
		if got := landingOf(c); got.Title != test.want.Title || got.Number != test.want.Number || got.Way != test.want.Way {
			t.Errorf("%q, %q: got %q, number %d, way %d", test.subject, test.body, got.Title, got.Number, got.Way)
		}
	}
}
