package graduate

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

func TestFitPartsBadFromGood(t *testing.T) {
	line := func(width int) string { return strings.Repeat("x", width) + "\n" }
	at := func(text string, number int) Case {
		return Case{Change: change.Between(nil, map[string]string{"a.txt": text}), Path: "a.txt", Start: number, End: number}
	}
	c := rules.Convention{
		ID: "width", Summary: "Keep lines short.",
		Rule:     &rules.Rule{Each: rules.EachLine, Require: "len(line.text) <= options.width", Options: rules.SetOption(nil, "width", 10)},
		Examples: []rules.Example{{Bad: &rules.Sample{Snippet: line(15)}}, {Bad: &rules.Sample{Snippet: line(50)}}},
	}
	candidates := map[string][]json.RawMessage{"width": {[]byte("10"), []byte("20"), []byte("30")}}
	bad := []Case{at(line(25), 1), at(line(25)+line(1), 2), at(line(40), 1)}
	fitted, err := Fit(t.Context(), c, candidates, bad, []Case{at(line(15), 1), at(line(18), 1)})
	if err != nil {
		t.Fatal(err)
	}
	if got := string(fitted.Convention.Rule.Options["width"]); got != "20" {
		t.Errorf("got width %s, want 20", got)
	}
	if diff := cmp.Diff([]int{0, 2}, fitted.Caught); diff != "" || len(fitted.Noise) > 0 {
		t.Errorf("noise %v; caught differs:\n%s", fitted.Noise, diff)
	}
	if diff := cmp.Diff(c.Examples[1:], fitted.Convention.Examples); diff != "" {
		t.Errorf("the example that is now within the width should go:\n%s", diff)
	}
}
