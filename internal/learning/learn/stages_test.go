package learn

import (
	"slices"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/rules"
)

func TestOnlyNewCommandsAreAskedFor(t *testing.T) {
	said := func(number int, url, body string) history.Change {
		return history.Change{Number: number, Threads: []history.Thread{{Comments: []history.Comment{{URL: url, Body: body}}}}}
	}
	r := &run{
		book: &checking.Rulebook{Memory: &memory.Memory{Events: []memory.Event{{URL: "done"}, {URL: "half-done"}}}},
		changes: []history.Change{
			said(1, "new", "/lore teach Wrap errors."),
			said(2, "done", "/lore retire a it is gone"),
			said(3, "half-done", "/lore retire a it is gone\n/lore retire b so is this"),
			said(4, "talk", "lore should teach us"),
		},
	}
	if got, want := r.withCommands(), []int{1, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestADismissedFindingBecomesAnExampleThatShowsIt(t *testing.T) {
	c := rules.Convention{ID: "no-sleep", Summary: "Do not sleep.", Rule: &rules.Rule{Pattern: rules.Strings{"time.Sleep($_)"}}}
	const file = "package p\n\nimport (\n\t\"os\"\n\t\"time\"\n)\n\nfunc a() { os.Exit(1) }\n\nfunc b() {\n\ttime.Sleep(1)\n}\n"
	exampleAt := func(f check.Finding, ch *change.Change) string {
		example, ok := exampleOf(t.Context(), c, ch, f, check.Options{})
		if !ok {
			return ""
		}
		return example.Good.Snippet
	}
	ch, err := check.SampleChange(c, rules.Sample{Files: map[string]string{"p.go": file}}, "")
	if err != nil {
		t.Fatal(err)
	}
	want := "package p\n\nimport \"time\"\n\nfunc b() {\n\ttime.Sleep(1)\n}\n"
	if got := exampleAt(check.Finding{Path: "p.go", Line: 11, Text: "time.Sleep(1)"}, ch); got != want {
		t.Errorf("got %q; want %q", got, want)
	}
	if got := exampleAt(check.Finding{Path: "p.go", Line: 8, Text: "os.Exit(1)"}, ch); got != "" {
		t.Errorf("kept %q, on which the rule does not fire", got)
	}
}

func TestNarrowingIsToldInFull(t *testing.T) {
	old := rules.Convention{Exclude: []string{"a/**"}, Rule: &rules.Rule{}}
	for want, c := range map[string]rules.Convention{
		"it no longer checks b/** at all":        {Exclude: []string{"a/**", "b/**"}, Rule: &rules.Rule{}},
		"its rule now fires only where !fn.test": {Exclude: old.Exclude, Rule: &rules.Rule{Where: "!fn.test"}},
	} {
		if got := narrowing(old, c); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
