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
		"Do not use time.Sleep for retries.":                "retries",
		"Call time.Sleep only with a constant.":             "only",
	} {
		c := judged(summary, "time.Sleep(pause)", "<-ready", "time.Sleep(2 * delay)", "wg.Wait()")
		p, err := Run(t.Context(), c, Record{}, Options{})
		if err != nil || (p.Outcome == Mechanical) != (want == "") || !strings.Contains(p.Reason, want) {
			t.Errorf("%s: got %s, %v: %s; want %q", summary, p.Outcome, err, p.Reason, want)
		}
	}
}

func TestAWordThatIsLeftOverKeepsTheJudge(t *testing.T) {
	for summary, want := range map[string]string{
		"Use sha256.Sum256, not md5.Sum.":                              "",
		"Hash with sha256.Sum256 instead of md5.Sum.":                  "",
		"Use a stronger hash than before, never md5.Sum.":              "",
		"Do not use md5.Sum; it has collisions.":                       "",
		"Do not use md5.Sum: collisions are cheaply made.":             "",
		"Do not use md5.Sum, because auditors object.":                 "",
		"Avoid md5.Sum, which auditors reject.":                        "",
		"Never call md5.Sum; switch to a modern digest.":               "",
		"Use sha256.Sum256, not md5.Sum, to avoid collisions.":         "",
		"Replace md5.Sum with a modern digest.":                        "",
		"Prefer a modern digest to md5.Sum.":                           "",
		"We never call md5.Sum.":                                       "",
		"md5.Sum is forbidden.":                                        "",
		"md5.Sum is deprecated; use sha256.Sum256.":                    "",
		"md5.Sum is broken, so use sha256.Sum256.":                     "",
		"md5.Sum must not be used.":                                    "",
		"Stop using md5.Sum.":                                          "",
		"No more md5.Sum in new code.":                                 "",
		"Hash passwords with sha256.Sum256, not md5.Sum.":              "passwords",
		"Hash `Token` values with sha256.Sum256, not md5.Sum.":         "Token",
		"Passwords must be hashed with sha256.Sum256, not md5.Sum.":    "Passwords",
		"Passwords use sha256.Sum256, not md5.Sum.":                    "Passwords",
		"Signatures: use sha256.Sum256, not md5.Sum.":                  "Signatures",
		"For signatures, use sha256.Sum256 instead of md5.Sum.":        "signatures",
		"Use sha256.Sum256 to sign cookies, not md5.Sum.":              "sign cookies",
		"Use sha256.Sum256 on uploads rather than md5.Sum.":            "uploads",
		"Do not use md5.Sum in billing code.":                          "billing",
		"Do not use md5.Sum as a signature.":                           "signature",
		"Do not pass passwords to md5.Sum.":                            "passwords",
		"Do not call md5.Sum twice.":                                   "twice",
		"Do not use md5.Sum; cache keys are exempt.":                   "keys",
		"Do not use md5.Sum (billing).":                                "billing",
		"Pass passwords to sha256.Sum256, not md5.Sum.":                "passwords",
		"Give uploads a sha256.Sum256 checksum, not one from md5.Sum.": "uploads",
	} {
		c := judged(summary, "a := md5.Sum(b)", "a := sha256.Sum256(b)", "use(md5.Sum(c.d))", "use(sha256.Sum256(c.d))")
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
