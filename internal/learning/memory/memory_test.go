package memory

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

func TestOneDismissalMutesOnlyAThinConvention(t *testing.T) {
	m := &Memory{Dismissals: []Dismissal{{Convention: "c", Change: 7}, {Convention: "c", Change: 7}}}
	thin := rules.Convention{ID: "c", Severity: rules.Warning, Evidence: []rules.Evidence{{Change: 1}, {Change: 2}, {Change: 2}}}
	blocking := thin
	blocking.Severity = rules.Error
	long := &Memory{Dismissals: m.Dismissals, Events: []Event{{Kind: Fixed, Convention: "c", Change: 3}, {Kind: Fixed, Convention: "c", Change: 4}}}
	for name, test := range map[string]struct {
		memory     *Memory
		convention rules.Convention
		muted      bool
	}{
		"never dismissed": {&Memory{}, rules.Convention{ID: "c", Severity: rules.Warning}, false},
		"thin":            {m, thin, true},
		"blocking":        {m, blocking, false},
		"a long record":   {long, thin, false},
	} {
		if reason, muted := test.memory.Muted(test.convention, 0.6); muted != test.muted {
			t.Errorf("%s: muted = %v (%s)", name, muted, reason)
		}
	}
	if before, after := (&Memory{Events: long.Events}).Standing(thin).Confidence(), long.Standing(thin).Confidence(); after > before-0.1 {
		t.Errorf("a dismissal took confidence from %.2f only to %.2f", before, after)
	}
}

func TestSimilarPutsTheLikestFirst(t *testing.T) {
	m := &Memory{Dismissals: []Dismissal{{Convention: "title", Text: "Fix cleanup bug"}, {Convention: "other", Text: "Fix config bug"}}}
	for i := range 5 {
		m.Dismissals = append(m.Dismissals, Dismissal{Convention: "title", Text: fmt.Sprint("Release ", i)})
	}
	if got := m.Similar("title", "Fixed config bugs"); len(got) != 3 || got[0].Text != "Fix cleanup bug" || got[1].Text != "Release 4" {
		t.Errorf("got %+v; want the cleanup title, then the latest", got)
	}
}

func TestWhatIsStoredClearsALaterFinding(t *testing.T) {
	dir := t.TempDir()
	m, here := &Memory{}, Dismissal{Key: "1", Convention: "c", Fingerprint: "here", Path: "a.go"}
	for _, d := range []Dismissal{here, here, {Key: "2", Convention: "c", Fingerprint: "no label"}} {
		if err := m.Dismiss(dir, d); err != nil {
			t.Fatal(err)
		}
	}
	m, problems := Load(os.DirFS(dir), ".lore")
	result := &check.Result{Findings: []check.Finding{{Fingerprint: "here"}, {Fingerprint: "no label"}, {Fingerprint: "new"}}}
	if m.Clear(result); problems != nil || len(m.Dismissals) != 2 || len(result.Findings) != 2 || result.Dismissed[0].Fingerprint != "here" {
		t.Errorf("got %v, %+v, %+v; want two dismissals, which clear one finding", problems, m, result)
	}
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	const line = `{"version":1,"key":"k","convention":"c"}`
	for text, want := range map[string]string{
		"\ufeff" + line + "\r\n\r\n":   "<nil>",
		line + "\n<<<<<<< HEAD\n":      "dismissals.jsonl:2:1: not a line of this file",
		`{"version":2,"convention":1}`: "upgrade lore",
	} {
		_, problems := Load(fstest.MapFS{dismissalsFile: {Data: []byte(text)}}, ".lore")
		if got := fmt.Sprint(problems.Err()); !strings.Contains(got, want) {
			t.Errorf("%q: got %s; want %s", text, got, want)
		}
	}
}
