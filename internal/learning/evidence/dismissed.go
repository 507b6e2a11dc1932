package evidence

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
)

// Dismissed rebuilds, from their text alone, the stored dismissals that did not become good examples.
func Dismissed(stored []memory.Dismissal, conventions []rules.Convention) map[string][]graduate.Case {
	cases := map[string][]graduate.Case{}
	for _, c := range conventions {
		for _, d := range stored {
			if d.Convention != c.ID || d.Text == "" || d.Path != "" && !fs.ValidPath(d.Path) ||
				d.URL != "" && slices.ContainsFunc(c.Examples, func(e rules.Example) bool { return e.Dismissed == d.URL }) {
				continue
			}
			sample := rules.Sample{Files: map[string]string{d.Path: d.Text}}
			if d.Path == "" {
				title, _, _ := strings.Cut(d.Text, "\n")
				sample = rules.Sample{Title: title, Description: d.Text, Commits: []string{d.Text}}
			}
			// A pattern needs a whole file around the text.
			if whole, err := lang.Of(d.Path).Complete(lang.Fragment{Code: d.Text}); err == nil {
				sample.Files[d.Path] = whole.Text
			}
			ch, err := check.SampleChange(c, sample, d.Path)
			if err == nil {
				cases[c.ID] = append(cases[c.ID], graduate.Case{Change: ch, Path: d.Path})
			}
		}
	}
	return cases
}
