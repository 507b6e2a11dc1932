//go:build realtools

package ask

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/rules"
)

// TestRealQuestions asks about the conventions that discovery proposes from cue's history. The first
// convention cited is right if at least half of its threads carry the label that the question was written for.
func TestRealQuestions(t *testing.T) {
	data := os.Getenv("LORE_TEST_DATA")
	if data == "" {
		t.Skip("LORE_TEST_DATA is not set")
	}
	s := Sources{History: filepath.Join(data, "history", "cue-lang__cue.jsonl.gz")}
	found, err := discover.Find(t.Context(), discover.Options{History: s.History})
	if err != nil {
		t.Fatal(err)
	}
	evidence := map[string][]rules.Evidence{}
	for _, p := range found.Proposals[:min(100, len(found.Proposals))] {
		s.Conventions, evidence[p.ID] = append(s.Conventions, p.File()), p.Evidence
	}
	said := map[string]string{}
	if err := history.Scan(t.Context(), s.History, func(c history.Change) error {
		for _, thread := range c.Threads {
			for _, comment := range thread.Comments {
				said[c.Link(comment)] += comment.Body
			}
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	labelled := map[string][]string{}
	for _, label := range readLines[struct {
		ID      string
		Threads []string
	}](t, filepath.Join(data, "history", "cue-lang__cue.labels.jsonl")) {
		labelled[label.ID] = label.Threads
	}
	library, err := Open(t.Context(), nil, s)
	if err != nil {
		t.Fatal(err)
	}

	right, refused := 0, 0
	for _, q := range readLines[struct{ Question, Label string }](t, "testdata/cue-questions.jsonl") {
		a, _ := library.Ask(t.Context(), q.Question)
		for _, p := range a.Citations {
			if body, ok := said[p.URL]; !ok || !strings.Contains(body, strings.Trim(p.Quote, "… ")) {
				t.Errorf("%s: the citation %s does not resolve to %q", q.Question, p.URL, p.Quote)
			}
		}
		var id string
		if a.Answered && a.Citations[0].Kind == OfConvention {
			id = a.Citations[0].Convention
		}
		others := slices.DeleteFunc(slices.Clone(evidence[id]), func(e rules.Evidence) bool { return slices.Contains(labelled[q.Label], e.Thread) })
		switch {
		case q.Label == "" && !a.Answered:
			refused++
		case id != "" && 2*len(others) <= len(evidence[id]):
			right++
		default:
			t.Logf("%s (%s): got %s (%d of %d threads are others'): %s", q.Question, q.Label, id, len(others), len(evidence[id]), a.Answer)
		}
	}
	if t.Logf("%d of 22 right, %d of 8 refused", right, refused); right < 16 || refused < 7 {
		t.Error("want at least 16 right and 7 refused")
	}
}
