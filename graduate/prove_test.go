package graduate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

func TestProveDecidesEachClaimByItself(t *testing.T) {
	banning := func(pattern string) rules.Convention {
		return rules.Convention{ID: "use-clock", Summary: "Use clock.Now, not time.Now.", Severity: rules.Error, Rule: &rules.Rule{Pattern: rules.Strings{pattern}}}
	}
	asked := comments(clockComments(4)...)
	cases := []struct {
		name    string
		claim   Claim
		outcome Outcome
		reason  string
	}{
		{"explains the comments", Claim{Convention: banning("time.Now()"), Record: asked}, Mechanical, "passed every gate"},
		{"explains none", Claim{Convention: banning("time.Sleep($_)"), Record: asked}, Stays, "would have made 0 of"},
		{"does not compile", Claim{Convention: banning("time.Now("), Record: asked}, Stays, "does not compile"},
		{"a habit", Claim{Convention: banning("time.Now()"), Exact: true, Measured: rules.Scorecard{Replayed: 100, Flagged: 5}}, Mechanical, "passed"},
		{"no habit", Claim{Convention: banning("time.Now()"), Exact: true, Measured: rules.Scorecard{Replayed: 100, Flagged: 15}}, Stays, "15 of 100"},
		{"asked for and often broken", Claim{Convention: banning("time.Now()"), Exact: true, Measured: rules.Scorecard{Comments: 4, Caught: 3, Replayed: 100, Flagged: 30}}, Structural, "30 of the last 100"},
	}
	var claims []Claim
	for _, c := range cases {
		claims = append(claims, c.claim)
	}
	proposals, err := Prove(t.Context(), claims, Options{Tree: tree(2, "_ = time.Now()")})
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		if p := proposals[i]; p.Outcome != c.outcome || !strings.Contains(p.Reason, c.reason) || (p.Next == nil) != (c.outcome == Stays) {
			t.Errorf("%s: got %s, %q; want %s, %q", c.name, p.Outcome, p.Reason, c.outcome, c.reason)
		}
	}
	if got := proposals[0].Scorecard.OnDefaultBranch; got != 2 {
		t.Errorf("got %d findings on the default branch; want 2", got)
	}
	if got := proposals[3].Next.Severity; got != rules.Warning {
		t.Errorf("a habit with exceptions is a %s; want a warning", got)
	}
	if proposals[5].Next.Judge == nil {
		t.Error("a rule that is often broken has no judge")
	}
}

func TestEveryPartOfALargeTreeIsCounted(t *testing.T) {
	const files = 450
	contents := map[string]string{}
	for i := range files {
		contents[fmt.Sprintf("f%d.go", i)] = goFile("_ = time.Now()")
	}
	for name, rule := range map[string]rules.Rule{
		"a pattern":                   {Pattern: rules.Strings{"time.Now()"}},
		"a rule on the list of files": {Each: rules.EachFile, Forbid: "len(files) == 450"},
	} {
		claim := Claim{Convention: rules.Convention{ID: "rule", Summary: "Keep to it.", Rule: &rule}, Exact: true}
		proposals, err := Prove(t.Context(), []Claim{claim}, Options{Tree: change.Between(nil, contents)})
		if err != nil || proposals[0].Scorecard.OnDefaultBranch != files {
			t.Errorf("%s: got %+v, %v; want %d findings", name, proposals, err, files)
		}
	}
}
