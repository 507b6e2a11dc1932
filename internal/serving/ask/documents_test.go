package ask

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/checking"
)

var (
	clones  = flag.String("clones", "", "a folder with clones of gitlab-runner, prometheus, vite and cue")
	heldOut = flag.Bool("held-out", false, "ask the questions that the search was not tuned on")
)

// TestQuestionsOnDocuments asks about real projects' documents. An answer is
// right if its first citation starts within the lines that the question lists.
func TestQuestionsOnDocuments(t *testing.T) {
	if *clones == "" {
		t.Skip("give -clones FOLDER")
	}
	libraries := map[string]*Library{}
	var right, answerable, refused, unanswerable int
	for _, q := range readLines[struct {
		Clone, Question string
		HeldOut         bool `json:"held_out"`
		Answers         []string
	}](t, "testdata/document-questions.jsonl") {
		if q.HeldOut != *heldOut {
			continue
		}
		root := filepath.Join(*clones, q.Clone)
		if libraries[root] == nil {
			libraries[root] = openClone(t, root)
		}
		a, _ := libraries[root].Ask(t.Context(), q.Question)
		for _, p := range a.Citations {
			content, err := os.ReadFile(filepath.Join(root, p.Path))
			if lines := strings.SplitN(string(content), "\n", p.Line); err != nil || !strings.HasPrefix(strings.TrimSpace(lines[len(lines)-1]), p.Quote) {
				t.Errorf("%s does not start with %q (%v)", place(p), p.Quote, err)
			}
		}
		holdsFirst := func(span string) bool {
			name, lines, _ := strings.Cut(span, ":")
			var first, last int
			_, err := fmt.Sscanf(lines, "%d-%d", &first, &last)
			return err == nil && a.Citations[0].Path == name && first <= a.Citations[0].Line && a.Citations[0].Line <= last
		}
		if len(q.Answers) == 0 {
			unanswerable++
		} else {
			answerable++
		}
		switch {
		case len(q.Answers) == 0 && !a.Answered:
			refused++
		case a.Answered && slices.ContainsFunc(q.Answers, holdsFirst):
			right++
		default:
			t.Logf("%s: %s\n\twant %v\n\tgot %s", q.Clone, q.Question, q.Answers, a.Answer)
		}
	}
	t.Logf("%d of %d right, %d of %d refused", right, answerable, refused, unanswerable)
	if 5*right < 4*answerable || 5*refused < 4*unanswerable {
		t.Error("want four in five of each")
	}
}

func openClone(t *testing.T, root string) *Library {
	t.Helper()
	project, err := checking.Open(t.Context(), root, "")
	if err != nil {
		t.Fatal(err)
	}
	defer project.Close()
	read, err := project.Documents(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	library, err := Open(t.Context(), nil, Sources{Documents: read})
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func readLines[T any](t *testing.T, name string) (items []T) {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var item T
		if err := json.Unmarshal(line, &item); err != nil {
			t.Fatal(err)
		}
		items = append(items, item)
	}
	return items
}
