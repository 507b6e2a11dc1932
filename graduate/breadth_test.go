package graduate

import (
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/rules"
)

func TestBlindAndIndiscriminateRulesAreRefused(t *testing.T) {
	c := judged("Use clock.Now, not time.Now.", "start := time.Now()", "start := clock.Now()", "use(a, time.Now())", "use(a, clock.Now())")
	for says, rule := range map[string]rules.Rule{
		"with other names":               {Pattern: rules.Strings{"start := time.Now()", "use(a, time.Now())"}},
		"with its lines wrapped":         {Each: rules.EachLine, Forbid: "line.code matches `(:=|\\w,) time\\.Now`"},
		"nested more deeply":             {Each: rules.EachLine, Forbid: "line.code matches `^( {0,3}\\S.*| {8,})time\\.Now`"},
		"in a comment":                   {Each: rules.EachLine, Forbid: `line.text contains "time.Now"`},
		"without what the summary names": {Each: rules.EachLine, Forbid: "line.code matches `\\bt\\w+\\.N`"},
		"passed every gate":              {Pattern: rules.Strings{"time.Now()"}},
	} {
		c.Rule, c.Judge = &rule, nil
		got, err := Prove(t.Context(), []Claim{{Convention: c}}, Options{})
		if err != nil || !strings.Contains(got[0].Reason, says) {
			t.Errorf("%s: got %v, %v; want %q", brief(rule), got[0].Reason, err, says)
		}
	}
}

func TestAnUntestedConditionKeepsTheJudge(t *testing.T) {
	for summary, want := range map[string]string{
		"Do not call time.Sleep.":                           "",
		"Do not call time.Sleep in production code.":        "",
		"Wait on a channel when you would call time.Sleep.": "",
		"Avoid time.Sleep unless the hardware needs it.":    "unless the hardware needs it",
		"Do not use time.Sleep or a busy wait.":             "a busy wait",
		"Do not use time.Sleep or time.Tick.":               "",
		"Do not call time.Sleep on hot paths.":              "hot paths",
		"Do not call time.Sleep in handlers.":               "in handlers",
		"Do not call time.Sleep in a loop.":                 "in a loop",
		"Do not use time.Sleep for retries.":                "for retries",
		"Call time.Sleep only with a constant.":             "only",
	} {
		c := judged(summary, "time.Sleep(pause)", "<-ready", "time.Sleep(2 * delay)", "wg.Wait()")
		p, err := Run(t.Context(), c, Record{}, Options{})
		if err != nil || (p.Outcome == Mechanical) != (want == "") || !strings.Contains(p.Reason, want) {
			t.Errorf("%s: got %s, %v: %s; want %q", summary, p.Outcome, err, p.Reason, want)
		}
	}
}

func TestOldDebtIsCountedAndNotHeldAgainstAStatedRule(t *testing.T) {
	debt := tree(60, "_ = time.Now()")
	for name, test := range map[string]struct {
		summary string
		recent  []Past
		want    Outcome
	}{
		"the summary names it":   {"Use clock.Now, not time.Now.", nil, Mechanical},
		"recent changes keep it": {"Ask the injected clock.", recent(1, "_ = time.Now()"), Mechanical},
		"nothing vouches for it": {"Ask the injected clock.", nil, Stays},
	} {
		c := useClock()
		c.Summary = test.summary
		p, err := Run(t.Context(), c, Record{}, Options{Tree: debt, Recent: test.recent})
		if err != nil || p.Outcome != test.want || test.want == Mechanical && p.Scorecard.OnDefaultBranch != 60 {
			t.Errorf("%s: got %s with %d old findings, %v: %s", name, p.Outcome, p.Scorecard.OnDefaultBranch, err, p.Reason)
		}
	}
}

func TestWhatCommentedLinesMerelyShareIsNoRule(t *testing.T) {
	for name, test := range map[string]struct {
		summary string
		inTree  int
		want    Outcome
	}{
		"the tree has little of it":     {"Ask the injected clock.", 2, Mechanical},
		"the tree is full of it":        {"Ask the injected clock.", 18, Stays},
		"the summary forbids the word":  {"Ask the clock instead of time.", 18, Structural},
		"the summary forbids that code": {"Use clock.Now, not time.Now.", 18, Mechanical},
	} {
		c := rules.Convention{ID: "our-clock", Summary: test.summary, Rule: &rules.Rule{Pattern: rules.Strings{"time.Now"}}}
		claim := Claim{Convention: c, Record: comments(clockComments(4)...), Source: "generalised from 4 pairs"}
		got, err := Prove(t.Context(), []Claim{claim}, Options{Tree: tree(test.inTree, "_ = time.Now()")})
		if err != nil || got[0].Outcome != test.want {
			t.Errorf("%s: got %s, %v: %s; want %s", name, got[0].Outcome, err, got[0].Reason, test.want)
		}
	}
}

func TestNearMisses(t *testing.T) {
	inLoop := judged("Do not call time.Sleep in a loop.", "for a() {\n\ttime.Sleep(b)\n}", "for a() {\n\t<-c\n}", "for range d {\n\te()\n\ttime.Sleep(1)\n}", "for range d {\n\te()\n}")
	p, err := Run(t.Context(), inLoop, Record{}, Options{Tree: tree(2, "time.Sleep(1)")})
	if err != nil || p.Outcome != Mechanical || !slices.Equal(p.Scorecard.NearMisses, []string{"f0.go:4", "f1.go:4"}) {
		t.Errorf("the words tell them apart: got %s, %v, %v", p.Outcome, p.Scorecard.NearMisses, err)
	}
	traced := judged("Report through the tracer.", "emit(a, 1)", "tracer.Add(a, 1)", "emit(b(), c)", "tracer.Add(b(), c)")
	p, err = Run(t.Context(), traced, Record{}, Options{Tree: tree(2, "emit(a)")})
	if err != nil || len(p.Hits) != 2 {
		t.Errorf("nothing tells them apart: got %s with %d hits by %s, %v", p.Outcome, len(p.Hits), brief(*p.Rule), err)
	}
}
