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
	clones  = flag.String("clones", "", "a folder with the clones in testdata/clones.txt; those that it lacks are skipped")
	asked   = flag.String("questions", "testdata/documents/*.jsonl", "the files of questions; the weights were fitted on these")
	signsTo = flag.String("signs", "", "a file to write what testdata/fit.py reads")
)

// TestQuestionsOnDocuments asks about real projects' documents. An answer is
// right if its first citation starts within the lines that the question lists.
func TestQuestionsOnDocuments(t *testing.T) {
	if *clones == "" {
		t.Skip("give -clones FOLDER")
	}
	libraries := map[string]*Library{}
	var measured []byte
	var right, answerable, refused, unanswerable int
	for _, q := range readQuestions(t) {
		root := filepath.Join(*clones, q.Clone)
		if _, err := os.Stat(root); err != nil {
			continue
		}
		if libraries[root] == nil {
			libraries[root] = openClone(t, root)
		}
		a, _ := libraries[root].Ask(t.Context(), q.Question)
		for _, p := range a.Citations {
			content, err := os.ReadFile(filepath.Join(root, p.Path))
			if lines := strings.SplitN(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n", p.Line); err != nil || !strings.HasPrefix(strings.TrimSpace(lines[len(lines)-1]), p.Quote) {
				t.Errorf("%s does not start with %q (%v)", place(p), p.Quote, err)
			}
		}
		if *signsTo != "" {
			measured = append(measured, signsLine(t, libraries[root], q)...)
		}
		if len(q.Answers) == 0 {
			unanswerable++
		} else {
			answerable++
		}
		switch {
		case len(q.Answers) == 0 && !a.Answered:
			refused++
		case a.Answered && q.isAnsweredBy(a.Citations[0]):
			right++
		default:
			t.Logf("%s: %s\n\twant %v\n\tgot %s", q.Clone, q.Question, q.Answers, a.Answer)
		}
	}
	if *signsTo != "" {
		if err := os.WriteFile(*signsTo, measured, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d of %d right, %d of %d refused", right, answerable, refused, unanswerable)
	if answerable == 0 || 5*right < 3*answerable || 5*refused < 4*unanswerable {
		t.Error("want three in five right, and four in five refused")
	}
}

func readQuestions(t *testing.T) (all []documentQuestion) {
	t.Helper()
	names, err := filepath.Glob(*asked)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		for _, q := range readLines[documentQuestion](t, name) {
			q.set = filepath.Base(name)
			all = append(all, q)
		}
	}
	return all
}

type documentQuestion struct {
	Clone, Question string
	Answers         []string
	set             string
}

func (q documentQuestion) isAnsweredBy(p Passage) bool {
	return slices.ContainsFunc(q.Answers, func(span string) bool {
		name, lines, _ := strings.Cut(span, ":")
		var first, last int
		_, err := fmt.Sscanf(lines, "%d-%d", &first, &last)
		return err == nil && p.Path == name && first <= p.Line && p.Line <= last
	})
}

// signsLine returns what was measured of a question and of its best blocks, as a line of JSON.
func signsLine(t *testing.T, l *Library, q documentQuestion) []byte {
	t.Helper()
	const blocks, fromOneSection = 60, 2
	line := struct {
		Clone      string                   `json:"clone"`
		Set        string                   `json:"set"`
		Answerable bool                     `json:"answerable"`
		Traits     [][traitCount]float64    `json:"traits"`
		Places     [][][placeCount]likeness `json:"places"`
		Signs      [][signCount]float64     `json:"signs"`
		Enough     []bool                   `json:"enough"` // of the question is there, whatever the score
		Right      []bool                   `json:"right"`
	}{Clone: q.Clone, Set: q.set, Answerable: len(q.Answers) > 0}
	parsed, taken := l.prose.parse(q.Question), map[*section]int{}
	for _, term := range parsed.terms {
		line.Traits = append(line.Traits, term.traits)
	}
	for _, f := range l.prose.search(parsed) {
		if taken[f.section] < fromOneSection && len(line.Right) < blocks {
			taken[f.section]++
			line.Places, line.Signs = append(line.Places, f.places), append(line.Signs, f.signs)
			line.Enough = append(line.Enough, f.hasEnough())
			line.Right = append(line.Right, q.isAnsweredBy(f.cite(f.block)))
		}
	}
	data, err := json.Marshal(line)
	if err != nil {
		t.Fatal(err)
	}
	return append(data, '\n')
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
