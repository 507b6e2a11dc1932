package rules

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestSaveKeepsWhatAPersonTyped(t *testing.T) {
	const want = `# Agreed at the März meeting.
summary:   Use cmp.Or for a default.   # short on purpose
severity: warning
id: defaults

paths: [ "**/*.go" ]
rule:
  pattern: if $a == "" { $a = $b }
  options:
    width: 72

# Until there is a rule.
# Keep this a yes/no question.

examples:
  # From the server.
  - bad: |
      if a == "" {
      	a = b
      }
    good: a = cmp.Or(a, b)
  - good: {title: Add a default, labels: [bug]}
evidence:
  - {change: 318, date: 2025-03-04, quote: "cmp.Or here"} # the first
  - change: 344
    quote: 'again: cmp.Or'
# The end.
`
	for _, lineEnd := range []string{"\n", "\r\n"} {
		dir := t.TempDir()
		name := filepath.Join(dir, "conventions", "defaults.yml")
		if err := os.CopyFS(dir, fstest.MapFS{"conventions/defaults.yml": {Data: []byte(strings.ReplaceAll(typed, "\n", lineEnd))}}); err != nil {
			t.Fatal(err)
		}
		c := mustParse(t, typed)
		c.Judge, c.Severity = nil, Warning
		c.Rule = &Rule{Pattern: Strings{`if $a == "" { $a = $b }`}, Options: SetOption(nil, "width", 72)}
		c.Evidence = append(c.Evidence, Evidence{Change: 344, Quote: "again: cmp.Or"})
		if path, err := Save(dir, c); path != name || err != nil {
			t.Fatalf("Save = %s, %v; want %s", path, err, name)
		}
		got, _ := os.ReadFile(name)
		if diff := cmp.Diff(strings.ReplaceAll(want, "\n", lineEnd), string(got)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestSaveRefuses(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	c := mustParse(t, typed)
	for name, spoil := range map[string]func(*Convention){
		"an id that is a path": func(c *Convention) { c.ID = "../x" },
		"nothing to check":     func(c *Convention) { c.Judge = nil },
		"a linked folder":      func(*Convention) { _ = os.Symlink(outside, filepath.Join(dir, "conventions")) },
	} {
		spoiled := c
		spoil(&spoiled)
		if path, err := Save(dir, spoiled); err == nil {
			t.Errorf("with %s, Save wrote %s", name, path)
		}
	}
}

func TestAnyTextSurvivesSaving(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	piece := rapid.SampledFrom([]string{"a", " ", "\t", "\n", "\r", "#", ": ", "- ", "'", `"`, `\`, "|", "null", "1", "é", "🙂", "\x1b", "---", "\u2028"})
	text := rapid.Map(rapid.SliceOfN(piece, 1, 6), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(rt *rapid.T) {
		c := mustParse(t, typed)
		c.Version, c.Why = Version, text.Draw(rt, "why")
		c.Examples = append(c.Examples, Example{Bad: &Sample{Snippet: text.Draw(rt, "bad")}, Good: &Sample{Labels: []string{text.Draw(rt, "label")}}})
		c.Evidence = append(c.Evidence, Evidence{Quote: text.Draw(rt, "quote")})
		for _, previous := range []string{"", typed} {
			data, err := Format(c, []byte(previous))
			if err != nil {
				rt.Fatal(err)
			}
			if diff := cmp.Diff(c, mustParse(t, string(data)), sameConvention); diff != "" {
				rt.Fatalf("%s\n(-want +got):\n%s", data, diff)
			}
		}
	})
}
