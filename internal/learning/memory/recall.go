package memory

import (
	"cmp"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/english"
)

// Clear moves the findings that were dismissed on an earlier change out of the way.
func (m *Memory) Clear(result *check.Result) {
	dismissed := map[string]Dismissal{}
	for _, d := range m.Dismissals {
		// A finding with neither a file nor a text, such as a missing label, has one fingerprint on every change.
		if d.Fingerprint != "" && d.Path+d.Text != "" {
			dismissed[d.Fingerprint] = d
		}
	}
	result.Findings = slices.DeleteFunc(result.Findings, func(f check.Finding) bool {
		d, found := dismissed[f.Fingerprint]
		if found {
			result.Dismissed = append(result.Dismissed, check.Dismissed{Finding: f, Command: "dismiss", By: d.By, Reason: d.Reason, URL: d.URL})
		}
		return found
	})
}

// maxCorrections is how many past mistakes the judge is shown with one case.
const maxCorrections = 3

// Similar returns the dismissals of a convention that are most like a text, and of equals the latest.
func (m *Memory) Similar(convention, text string) []Dismissal {
	var found []Dismissal
	stemmer := &english.Stemmer{}
	present, likeness := stems(stemmer, text), map[string]float64{}
	for _, d := range slices.Backward(m.Dismissals) {
		if _, repeated := likeness[d.Text]; d.Convention != convention || repeated {
			continue
		}
		words, shared := stems(stemmer, d.Text), 0.0
		for word := range words {
			if present[word] {
				shared++
			}
		}
		found, likeness[d.Text] = append(found, d), shared/float64(len(words)+1)
	}
	slices.SortStableFunc(found, func(a, b Dismissal) int { return cmp.Compare(likeness[b.Text], likeness[a.Text]) })
	return found[:min(len(found), maxCorrections)]
}

func stems(s *english.Stemmer, text string) map[string]bool {
	set := map[string]bool{}
	for _, stem := range s.Stems(text) {
		set[stem] = true
	}
	return set
}
