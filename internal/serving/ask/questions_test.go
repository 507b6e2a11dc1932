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
// convention cited is right if the label that the question was written for is on more of its threads than any other label.
// How many of a convention's threads are on its subject is discovery's figure, and is not measured here.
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
		switch {
		case q.Label == "" && !a.Answered:
			refused++
		case q.Label != "" && commonestLabel(evidence[id], labelled) == q.Label:
			right++
		default:
			t.Logf("%s (%s): got %s: %s", q.Question, q.Label, id, a.Answer)
		}
	}
	if t.Logf("%d of 22 right, %d of 8 refused", right, refused); right < 16 || refused < 7 {
		t.Error("want at least 16 right and 7 refused")
	}
}

// commonestLabel returns nothing if two labels are as common.
func commonestLabel(evidence []rules.Evidence, labelled map[string][]string) string {
	commonest, most := "", 0
	for label, threads := range labelled {
		count := len(slices.DeleteFunc(slices.Clone(evidence), func(e rules.Evidence) bool { return !slices.Contains(threads, e.Thread) }))
		if count > most {
			commonest, most = label, count
		} else if count == most {
			commonest = ""
		}
	}
	return commonest
}
