//go:build cgo

package graduate

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A houseRule is a convention with two pairs, and code that its rule has not seen.
type houseRule struct {
	ID, Summary, Path string
	Examples          []rules.Example
	Flag, Leave       []string
	Judged            bool // no rule is expected, because syntax cannot decide it or lore cannot derive one yet
}

func TestHouseRules(t *testing.T) {
	files, err := filepath.Glob("testdata/*.jsonl")
	if err != nil || len(files) == 0 {
		t.Fatalf("no house rules: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var h houseRule
			if err := json.Unmarshal([]byte(line), &h); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			t.Run(h.ID, h.try)
		}
	}
}

func (h houseRule) try(t *testing.T) {
	t.Parallel()
	c := rules.Convention{ID: h.ID, Summary: h.Summary, Examples: h.Examples, Judge: &rules.Judge{Question: "Is it kept?"}}
	c.Paths = []string{"**/*" + path.Ext(h.Path)}
	if path.Ext(h.Path) == "" {
		c.Paths = []string{"**/" + h.Path}
	}
	p, err := Run(t.Context(), c, Record{}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if p.Next != nil {
		t.Logf("%s: %s", p.Scorecard.Source, brief(*p.Rule))
	}
	if (p.Outcome != Mechanical) != h.Judged {
		t.Errorf("got %s: %s", p.Outcome, p.Reason)
	}
	if p.Outcome != Mechanical {
		return
	}
	for want, probes := range map[bool][]string{true: h.Flag, false: h.Leave} {
		for _, probe := range probes {
			if got := fires(t, *p.Next, h.Path, probe); got != want {
				t.Errorf("fires: %t, want %t, on %q", got, want, probe)
			}
		}
	}
}

func fires(t *testing.T, c rules.Convention, path, content string) bool {
	t.Helper()
	set, err := compileActive(c)
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), change.Between(nil, map[string]string{path: content + "\n"}), check.Options{})
	if err != nil || len(result.Skipped) > 0 {
		t.Errorf("could not check %q: %v %v", content, err, result.Skipped)
	}
	return len(result.Findings) > 0
}
