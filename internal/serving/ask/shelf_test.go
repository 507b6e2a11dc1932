package ask

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/internal/serving/documents"
)

func TestASmallProjectsGuide(t *testing.T) {
	const guide = `# Contributing

## Formatting

Run prettier on the stylesheets.

## Talking to us

Contributors meet on Discord.

## Tests

Run the tests with make. A test that needs the network is skipped.

## Releases

A maintainer tags a release each month, when the tests pass.
`
	tree := fstest.MapFS{"CONTRIBUTING.md": {Data: []byte(guide)}}
	s := Sources{Documents: documents.Read(tree, []string{"CONTRIBUTING.md"})}
	for question, want := range map[string]string{
		"How do I run the tests?":                      "Contributing > Tests",
		"Is there a chat for contributors?":            "Contributing > Talking to us",
		"Which formatter do the stylesheets go under?": "Contributing > Formatting",
		"Who tags a release?":                          "Contributing > Releases",
		"network":                                      "Contributing > Tests",
		"How do I run the fuzzer?":                     "",
		"Do tests need a coverage report?":             "",
		"Are releases signed?":                         "",
	} {
		got := ""
		if a := answer(t, s, question); a.Answered {
			got = a.Citations[0].Section
		}
		if got != want {
			t.Errorf("%s: cited %q; want %q", question, got, want)
		}
	}
	pointsToReleases := func(note string) bool { return strings.HasSuffix(note, "a look: CONTRIBUTING.md:17") }
	if a := answer(t, s, "Are releases signed?"); len(a.Citations) > 0 || !slices.ContainsFunc(a.Notes, pointsToReleases) {
		t.Errorf("a refusal has the citations %v and the notes %q; want none, and the nearest section", a.Citations, a.Notes)
	}
}
