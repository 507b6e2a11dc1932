package evidence

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// reviewed returns a project in which a reviewer asked three times for store.OpenShared, and the convention that cites that.
func reviewed(t *testing.T) (Options, rules.Convention) {
	t.Helper()
	repo := gittest.New(t)
	repo.Commit("Start", map[string]string{"README": "A project.\n"})
	c := rules.Convention{ID: "open-shared", Summary: "Use store.OpenShared, not store.Open.", Judge: &rules.Judge{Question: "Is store.Open avoided?"}}
	var lines []byte
	for n := 1; n <= 3; n++ {
		path, bad := fmt.Sprintf("p/f%d.go", n), fmt.Sprintf("\tuse%d(store.Open(name%[1]d))", n)
		good := strings.Replace(bad, "Open", "OpenShared", 1)
		const file = "package p\n\nimport \"example.com/store\"\n\nfunc f() {\n%s\n}\n"
		seen := repo.Commit("Add a file", map[string]string{path: fmt.Sprintf(file, bad)})
		repo.Git("reset", "-q", "--hard", "HEAD^")
		merged := repo.Commit("Add a file", map[string]string{path: fmt.Sprintf(file, good)})
		changed, id := true, fmt.Sprint("t", n)
		line, err := json.Marshal(history.Change{Number: n, Author: "author", State: history.Merged, HeadSHA: merged, Threads: []history.Thread{{
			ID: id, Commit: seen, Path: path, Line: 6, Commented: bad, Changed: &changed, Before: bad, After: good,
			Comments: []history.Comment{{Author: "reviewer", Body: "Use store.OpenShared here.", CreatedAt: time.Date(2024, 1, n, 0, 0, 0, 0, time.UTC)}},
		}}})
		if err != nil {
			t.Fatal(err)
		}
		lines = append(append(lines, line...), '\n')
		c.Evidence = append(c.Evidence, rules.Evidence{Change: n, Thread: id, Quote: "Use store.OpenShared here."})
	}
	path := filepath.Join(t.TempDir(), "history.jsonl")
	if err := os.WriteFile(path, lines, 0o600); err != nil {
		t.Fatal(err)
	}
	return Options{Book: &rules.Book{}, Repo: repo.Open(), History: path, Model: llm.New(llm.Config{})}, c
}

func TestRun(t *testing.T) {
	options, c := reviewed(t)
	dismissal := memory.Dismissal{Convention: c.ID, Path: "p/f9.go", Text: "import \"example.com/store\"\n\nfunc f() { use1(store.Open(name1)) }"}
	for name, test := range map[string]struct {
		change  func(*Options)
		outcome graduate.Outcome
		note    string
	}{
		"from the clone":     {func(*Options) {}, graduate.Mechanical, ""},
		"from the fragments": {func(o *Options) { o.Repo = nil }, graduate.Mechanical, "no commits here"},
		"with no history":    {func(o *Options) { o.History = "" }, graduate.Stays, "no review history"},
		"after a dismissal":  {func(o *Options) { o.Dismissed = Dismissed([]memory.Dismissal{dismissal}, []rules.Convention{c}) }, graduate.Stays, ""},
	} {
		o := options
		test.change(&o)
		report, err := Run(t.Context(), []rules.Convention{c}, o)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if p := report.Proposals[0]; p.Outcome != test.outcome || !strings.Contains(strings.Join(report.Notes, "\n"), test.note) {
			t.Errorf("%s: want %s and a note with %q; got\n%s", name, test.outcome, test.note, report.Text())
		}
	}
}

func TestTwoConventionsDoNotGraduateIntoOneRule(t *testing.T) {
	options, c := reviewed(t)
	twin := c
	twin.ID = "open-shared-again"
	report, err := Run(t.Context(), []rules.Convention{c, twin}, options)
	if err != nil {
		t.Fatal(err)
	}
	if first, second := report.Proposals[0], report.Proposals[1]; first.Next == nil || !strings.Contains(second.Reason, "duplicates open-shared") {
		t.Errorf("got\n%s", report.Text())
	}
}
