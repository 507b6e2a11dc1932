package catalog_test

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestCatalogue(t *testing.T) {
	options := check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})}
	for _, c := range catalog.All() {
		t.Run(c.ID, func(t *testing.T) {
			paired := slices.ContainsFunc(c.Examples, func(e rules.Example) bool { return e.Bad != nil && e.Good != nil })
			if c.Why == "" || c.Advice == "" || !paired {
				t.Error("a convention in the catalogue needs why, advice and an example with both sides")
			}
			set, err := check.Compile([]rules.Convention{c})
			must(t, err)
			trials, err := set.Test(t.Context(), options)
			must(t, err)
			for _, trial := range trials {
				if trial.Outcome != check.Held && (trial.Outcome != check.Undecided || c.Rule != nil) {
					t.Errorf("example %d (bad: %t) is %s: %s", trial.Example, trial.Bad, trial.Outcome, trial.Detail)
				}
			}
			for _, example := range c.Examples {
				if example.Bad != nil && c.Tier() == rules.Mechanical {
					testFixes(t, c, example, options)
				}
			}
		})
	}
}

// testFixes applies each fix of a bad example, and wants a file that parses and has fewer findings.
func testFixes(t *testing.T, c rules.Convention, example rules.Example, options check.Options) {
	t.Helper()
	set, err := check.Compile([]rules.Convention{c})
	must(t, err)
	ch, err := check.SampleChange(c, *example.Bad, example.Path)
	must(t, err)
	before, err := set.Run(t.Context(), ch, options)
	must(t, err)
	for _, finding := range before.Findings {
		if finding.Fix == nil || len(finding.Fix.Edits) == 0 {
			continue
		}
		content, err := fs.ReadFile(ch.Head, finding.Path)
		must(t, err)
		edits := slices.SortedFunc(slices.Values(finding.Fix.Edits), func(a, b check.Edit) int { return cmp.Compare(b.Start, a.Start) })
		for _, edit := range edits {
			content = slices.Concat(content[:edit.Start], []byte(edit.Text), content[edit.End:])
		}
		if parsed, err := lang.Parse(finding.Path, content); err != nil || len(parsed.Damage) > 0 {
			t.Fatalf("the fixed example does not parse: %v\n%s", err, content)
		}
		files := map[string]string{}
		maps.Copy(files, example.Bad.Files)
		files[finding.Path] = string(content)
		fixed, err := check.SampleChange(c, rules.Sample{Files: files}, "")
		must(t, err)
		after, err := set.Run(t.Context(), fixed, options)
		must(t, err)
		if len(after.Findings) >= len(before.Findings) {
			t.Errorf("the fix leaves its finding in\n%s", content)
		}
	}
}

func TestHintsFitTheirConventions(t *testing.T) {
	data, err := os.ReadFile("hints.yaml")
	must(t, err)
	var ids map[string]yaml.Node
	must(t, yaml.Unmarshal(data, &ids))
	for id := range ids {
		c, ok := catalog.Get(id)
		if !ok {
			t.Fatalf("hints.yaml names %s, which is not in the catalogue", id)
		}
		hint := catalog.Hints(id)
		defaults := c.Rule.Options
		for name, values := range hint.Options {
			if defaults[name] == nil {
				t.Fatalf("%s has no option %s", id, name)
			}
			for _, value := range values {
				c.Rule.Options = maps.Clone(defaults)
				c.Rule.Options[name] = value
				if _, err := check.Compile([]rules.Convention{c}); err != nil {
					t.Errorf("%s with %s: %s: %v", id, name, value, err)
				}
				if summary := catalog.Summary(c); !strings.HasSuffix(summary, ".") {
					t.Errorf("%s with %s: %s is worded %q", id, name, value, summary)
				}
			}
		}
	}
}

func TestSummaryFollowsTheOptions(t *testing.T) {
	for _, c := range []struct{ id, options, want string }{
		{"title-length", `{"width": 60}`, "Keep the title to 60 characters."},
		{"title-length", `{}`, "Keep the title short."},
		{"doc-comment", `{"unexported": false, "kinds": ["func"]}`, "Give each exported function, method and type a doc comment."},
		{"doc-comment", `{"unexported": true, "kinds": ["field"]}`, "Give each function, method, type and field a doc comment."},
		{"log-key-style", `{"style": "kebab"}`, "Write the keys of structured logs in kebab case."},
		{"early-return", `{"min_lines": 4}`, "Return or continue early instead of indenting the main path."},
	} {
		convention, _ := catalog.Get(c.id)
		convention.Rule.Options = nil
		must(t, json.Unmarshal([]byte(c.options), &convention.Rule.Options))
		if got := catalog.Summary(convention); got != c.want {
			t.Errorf("%s with %s: got %q; want %q", c.id, c.options, got, c.want)
		}
	}
}

func TestStarterNeverBlocks(t *testing.T) {
	for _, c := range catalog.Starter() {
		if c.Tier() != rules.Mechanical || c.Blocks() {
			t.Errorf("starter convention %q is missing, needs a model or blocks", c.ID)
		}
	}
}
