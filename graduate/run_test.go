package graduate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// judged returns a convention for the model, with examples as bad, good, bad, good; "" leaves a side out.
func judged(summary string, sides ...string) rules.Convention {
	c := rules.Convention{ID: "ours", Summary: summary, Judge: &rules.Judge{Question: "Is it kept?"}}
	sample := func(snippet string) *rules.Sample {
		if snippet == "" {
			return nil
		}
		return &rules.Sample{Snippet: snippet}
	}
	for pair := range slices.Chunk(sides, 2) {
		c.Examples = append(c.Examples, rules.Example{Bad: sample(pair[0]), Good: sample(pair[1])})
	}
	return c
}

func useClock(more ...string) rules.Convention {
	return judged("Ask the injected clock.", append([]string{"a := time.Now()", "a := clock.Now()", "f(time.Now())", "f(clock.Now())"}, more...)...)
}

// goFile puts the body on line 4.
func goFile(body string) string { return "package p\nimport \"time\"\nfunc f() {\n" + body + "\n}\n" }

func adding(path, body string) *change.Change {
	return change.Between(nil, map[string]string{path: goFile(body)})
}

// tree has a hundred files, the first few of them with the body.
func tree(few int, body string) *change.Change {
	files := map[string]string{"go.mod": "module example.com/m\n", "clock/clock.go": "package clock\nfunc Now() {}\n"}
	for i := range 99 {
		if files[fmt.Sprintf("f%d.go", i)] = goFile(""); i < few {
			files[fmt.Sprintf("f%d.go", i)] = goFile(body)
		}
	}
	return change.Between(nil, files)
}

// recent has twenty changes, the first few of them with the body.
func recent(few int, body string) []Past {
	var past []Past
	for i := range 20 {
		if past = append(past, Past{fmt.Sprint("!", i), adding("a.go", "")}); i < few {
			past[i].Change = adding("a.go", body)
		}
	}
	return past
}

// comments are on successive changes, as before, after, before, after.
func comments(sides ...string) Record {
	var record Record
	for i := 0; i < len(sides); i += 2 {
		record.Comments = append(record.Comments, Comment{
			Change: i, Time: time.Unix(int64(i), 0),
			Seen:   Case{Change: adding("a.go", sides[i]), Path: "a.go", Start: 4, End: 4},
			Merged: &Case{Change: adding("a.go", sides[i+1])},
			Pair:   &Pair{Path: "a.go", Before: sides[i], After: sides[i+1]},
		})
	}
	slices.Reverse(record.Comments) // The order must not matter.
	return record
}

func clockComments(n int) []string {
	var sides []string
	for i := range n {
		sides = append(sides, fmt.Sprintf("f(%d, time.Now())", i), fmt.Sprintf("f(%d, clock.Now())", i))
	}
	return sides
}

// objectsTo is a judge that flags line 4 of a change that has the text.
type objectsTo string

func (text objectsTo) Judge(_ context.Context, ch *change.Change, cases []check.Case) (check.Ruling, error) {
	var ruling check.Ruling
	if data, _ := fs.ReadFile(ch.Head, "a.go"); strings.Contains(string(data), string(text)) {
		ruling.Findings = append(slices.Clone(cases[0].Candidates), check.Finding{Convention: "ours", Path: "a.go", Line: 4})[:1]
	}
	ruling.Usage.CostUSD = 0.01
	return ruling, nil
}

func withRule(c rules.Convention, rule rules.Rule) rules.Convention {
	c.Rule = &rule
	return c
}

func TestRun(t *testing.T) {
	const clockRule = "time.Now() → clock.Now()"
	timeNow := rules.Rule{Pattern: rules.Strings{"time.Now()"}}
	existing := rules.Convention{ID: "no-now", Summary: "No.", Rule: &rules.Rule{Pattern: rules.Strings{"time.$_()"}}}
	inTests := useClock()
	inTests.Examples = append(inTests.Examples, rules.Example{Path: "a_test.go", Good: &rules.Sample{Snippet: "b := time.Now()"}})
	shortTitle := judged("Keep the title short.", strings.Repeat("Add ", 16), strings.Repeat("Add ", 14), strings.Repeat("Mend ", 13), "Mend it")
	shortTitle.Judge.Sees = []rules.Sight{rules.SeesTitle}

	for name, test := range map[string]struct {
		convention rules.Convention
		record     Record
		options    Options
		outcome    Outcome
		says       string // in the rule, its options and exclusions, the reason, or the disagreements
	}{
		"examples alone":            {convention: useClock(), outcome: Mechanical, says: clockRule},
		"the catalogue, fitted":     {convention: shortTitle, outcome: Mechanical, says: "width:60"},
		"a bad example is missed":   {convention: useClock("time.Since(t)", ""), outcome: Stays, says: "misses bad example 3"},
		"a good example fires":      {convention: useClock("", "b := time.Now()"), outcome: Stays, says: "fires on good example 3"},
		"paths narrow it":           {convention: inTests, outcome: Mechanical, says: "[**/*_test.go]"},
		"several patterns":          {convention: useClock("a(wall(t))", "a(t)", "b = wall(u)", "b = u"), outcome: Mechanical, says: "time.Now() | wall($x) → clock.Now() | $x"},
		"several names":             {convention: useClock("time.Since(u)", "clock.Since(u)"), outcome: Mechanical, says: `clock.$name($*args) where name.text in ["Now", "Since"]`},
		"a symbol does not exist":   {convention: judged("Slurp.", "io.ReadAll(a)", "io.Slurp(a)", "io.ReadAll(b)", "io.Slurp(b)"), outcome: Stays, says: "names io.Slurp"},
		"an import is dropped":      {convention: judged("Do not import logrus.", `import "a.org/logrus"`, `import "log"`, `import l "a.org/logrus"`, `import "fmt"`), outcome: Mechanical, says: "forbiddenimport"},
		"a few old violations":      {convention: useClock(), options: Options{Tree: tree(8, "time.Now()")}, outcome: Mechanical, says: clockRule},
		"common in the tree":        {convention: useClock(), options: Options{Tree: tree(20, "time.Now()")}, outcome: Structural, says: "20 of 100 files"},
		"rampant in the tree":       {convention: useClock(), options: Options{Tree: tree(40, "time.Now()")}, outcome: Stays, says: "rampant"},
		"common in recent changes":  {convention: useClock(), options: Options{Recent: recent(8, "time.Now()")}, outcome: Structural, says: "8 of the last 20"},
		"rampant in recent changes": {convention: useClock(), options: Options{Recent: recent(11, "time.Now()")}, outcome: Stays, says: "rampant"},
		"a duplicate":               {convention: useClock(), options: Options{Others: []rules.Convention{existing}}, outcome: Stays, says: "duplicates no-now"},
		"a dismissed finding": {convention: useClock(), record: Record{Dismissed: []Case{{Change: adding("a.go", "time.Now()"), Path: "a.go"}}},
			outcome: Stays, says: "dismissed, at a.go:4"},
		"comments alone": {convention: judged("Ask the clock."), record: comments(clockComments(3)...), outcome: Mechanical, says: clockRule},
		"the later comments differ": {convention: judged("Ask the clock."), record: comments(append(clockComments(2), "time.Since(t)", "clock.Since(t)")...),
			outcome: Stays, says: "0 of the 1 later comments"},
		"most comments differ": {convention: useClock(), record: comments("a++", "a--", "b = 1", "b = 2"), outcome: Stays, says: "0 of 2 review comments"},
		"the model clears findings": {convention: useClock(), options: Options{Recent: recent(2, "time.Now()"), Check: check.Options{Judge: objectsTo("nothing")}},
			outcome: Structural, says: "!1, a.go:4: only the rule fires"},
		"the model finds more": {convention: useClock(), options: Options{Recent: recent(2, "time.Since(t)"), Check: check.Options{Judge: objectsTo("Since")}},
			outcome: Stays, says: "!0, a.go:4: only the model objects"},
		"structural, unconfirmed": {convention: withRule(useClock(), timeNow), outcome: Stays, says: "has not confirmed enough"},
		"structural, always confirmed": {convention: withRule(useClock(), timeNow),
			options: Options{Recent: recent(5, "time.Now()"), Check: check.Options{Judge: objectsTo("Now")}}, outcome: Mechanical, says: "time.Now()"},
	} {
		p, err := Run(t.Context(), test.convention, test.record, test.options)
		got := fmt.Sprint(p.Reason, p.Exclude, p.Scorecard.Disagreements)
		if p.Next != nil {
			got += brief(*p.Next.Rule) + fmt.Sprintf("%s", p.Next.Rule.Options)
		}
		if err != nil || p.Outcome != test.outcome || !strings.Contains(got, test.says) || (p.Next == nil) != (p.Outcome == Stays) {
			t.Errorf("%s: got %s, %v: %s\nwant %s with %q", name, p.Outcome, err, got, test.outcome, test.says)
		} else if p.Next != nil && (string(p.Next.Tier()) != string(p.Outcome) || p.Next.Blocks()) {
			t.Errorf("%s: the %s convention to save is %s, and blocks: %t", name, p.Outcome, p.Next.Tier(), p.Next.Blocks())
		}
	}
}

func TestSnippetsOfAnotherLanguageGiveNoGoRule(t *testing.T) {
	python := change.Between(nil, map[string]string{"app/main.py": "import logging\n", "README.md": "print(x)\n"})
	for name, test := range map[string]struct {
		paths []string
		tree  *change.Change
		want  string
	}{
		"by its paths":   {paths: []string{"app/**/*.{py,pyi}"}, want: "[python] [app/**/*.{py,pyi}]"},
		"by the project": {tree: python, want: "[python] [**/*.{py,pyi}]"},
		"paths with Go":  {paths: []string{"**/*.{py,go}"}, want: "[go] [**/*.{py,go}]"},
		"a Go project":   {tree: tree(0, ""), want: "[go] []"},
	} {
		c := judged("Call the reporter.", `emit("starting")`, `report("starting")`, "emit(count)", "report(count)")
		c.Paths = test.paths
		p, err := Run(t.Context(), c, Record{}, Options{Tree: test.tree})
		if err != nil || p.Outcome != Mechanical {
			t.Errorf("%s: got %s (%s), error %v; want a rule", name, p.Outcome, p.Reason, err)
		} else if got := fmt.Sprint(lang.ForRule(p.Rule.Language, p.Paths), p.Paths); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestIntersect(t *testing.T) {
	for _, test := range [][3]string{
		{"", "**/*.go", "**/*.go"}, {"api/**", "", "api/**"}, {"api/**", "**/*.go", "api/**/*.go"},
		{"**/*.go", "**/*_test.go", "**/*_test.go"}, {"api/*.go", "**/*.go", "api/*.go"}, {"**/*.go", "**/*.txtar", ""},
	} {
		if got := strings.Join(intersect(strings.Fields(test[0]), strings.Fields(test[1])), " "); got != test[2] {
			t.Errorf("intersect(%q, %q) = %q, want %q", test[0], test[1], got, test[2])
		}
	}
}

func TestScorecard(t *testing.T) {
	options := Options{Tree: tree(3, "time.Now()"), Recent: recent(1, "time.Now()"), Cost: objectsTo("Now")}
	p, err := Run(t.Context(), useClock(), comments(append([]string{"a++", "a--"}, clockComments(6)...)...), options)
	want := rules.Scorecard{
		Source: "generalised from 6 pairs", Asked: "Is it kept?", BadExamples: 2, GoodExamples: 2,
		Comments: 7, Caught: 6, LaterComments: 2, LaterCaught: 2, Replayed: 20, Flagged: 1, OnDefaultBranch: 3,
		Disagreements: []string{}, SavedUSD: 0.01, MayBlock: true,
	}
	if diff := cmp.Diff(want, p.Scorecard); diff != "" || err != nil {
		t.Errorf("error %v; scorecard (-want +got):\n%s", err, diff)
	}
}

// drafts is a model that gives its rules in turn, and keeps what it was told.
type drafts struct {
	rules  []rules.Rule
	briefs []Brief
}

func (d *drafts) WriteRule(_ context.Context, b Brief) (Draft, error) {
	if d.briefs = append(d.briefs, b); len(d.briefs) > len(d.rules) {
		return Draft{}, errors.New("out of ideas")
	}
	return Draft{Rule: &d.rules[len(d.briefs)-1]}, nil
}

// No pairs, so nothing can be generalised.
func noDSN() rules.Convention {
	return judged("Take credentials from the environment.",
		`sql.Open("pg", "user=a")`, "", "", `sql.Open("pg", os.Getenv("DSN"))`, "", `sql.Open("pg", dsn)`, `sql.Open("mysql", "b@/c")`, "")
}

func TestCounterexampleReachesTheModel(t *testing.T) {
	right := rules.Rule{Pattern: rules.Strings{"sql.Open($_, $dsn)"}, Where: `dsn.kind == "BasicLit"`}
	model := &drafts{rules: []rules.Rule{{Pattern: rules.Strings{"sql.Open($*_)"}}, right}}
	p, _ := Run(t.Context(), noDSN(), Record{}, Options{Model: model})
	if p.Outcome != Mechanical || brief(*p.Rule) != brief(right) {
		t.Fatalf("got %s: %s", p.Outcome, p.Reason)
	}
	if got := model.briefs[1].Rejected[0].Counterexample; got != `sql.Open("pg", os.Getenv("DSN"))` {
		t.Errorf("the counterexample was %q", got)
	}
}

func TestNonsenseDoesNotGraduate(t *testing.T) {
	patterns := func(p ...string) rules.Strings { return p }
	const literal = `dsn.kind == "BasicLit"`
	for says, rule := range map[string]rules.Rule{
		"does not compile":      {Pattern: patterns("rm -rf (")},
		"only a hole":           {Pattern: patterns("$x")},
		"fires on good":         {Each: rules.EachLine, Forbid: "true"},
		"misses bad example 1":  {Each: rules.EachLine, Forbid: "false"},
		"another part":          {Forbid: `any(files, .content matches "=a|@")`},
		"misses bad example 4":  {Each: rules.EachLine, Forbid: `line.text contains "user=a"`},
		"names sql.Unlock":      {Pattern: patterns("sql.Open($_, $dsn)", "sql.Unlock($dsn)"), Where: literal},
		"that no example shows": {Pattern: patterns("sql.Open($_, $dsn)"), Where: literal, Fix: patterns("os.RemoveAll($dsn)")},
		"nothing concrete":      {Pattern: patterns("$f($_, $dsn)"), Where: literal},
		"no bad case":           {Pattern: patterns("sql.Open($_, $dsn)", "fmt.Println($dsn)"), Where: literal},
	} {
		model := &drafts{rules: slices.Repeat([]rules.Rule{rule}, 9)}
		p, _ := Run(t.Context(), noDSN(), Record{}, Options{Model: model})
		if p.Next != nil || !strings.Contains(p.Reason, says) || len(model.briefs) != maxDrafts {
			t.Errorf("%s: got %s after %d drafts: %s", says, p.Outcome, len(model.briefs), p.Reason)
		}
		if told, _ := json.Marshal(model.briefs); strings.Contains(string(told), "mysql") {
			t.Errorf("%s: the model saw the example that was held back", says)
		}
	}
}

func TestNarrow(t *testing.T) {
	sleep := func(good ...string) rules.Convention {
		c := withRule(judged("No sleep.", append([]string{"time.Sleep(a)", "", "time.Sleep(2 * b)", ""}, good...)...), rules.Rule{Pattern: rules.Strings{"time.Sleep($d)"}})
		c.Judge = nil
		return c
	}
	dismissed := func(paths, body string) (r Record) {
		for path := range strings.FieldsSeq(paths) {
			r.Dismissed = append(r.Dismissed, Case{Change: adding(path, body), Path: path, Start: 4, End: 4})
		}
		return r
	}
	tree := change.Between(nil, map[string]string{"src/a.go": "package p", "src/b.go": "package p", "src/c.go": "package p", "poll/a.go": "package p"})
	for want, test := range map[string]struct {
		convention rules.Convention
		record     Record
	}{
		`time.Sleep($d) []`:                                     {sleep("", "<-done"), Record{}},
		`time.Sleep($d) where d.kind != "CallExpr" []`:          {sleep("", "time.Sleep(backoff(n))"), Record{}},
		`time.Sleep($d) where d.text != "time.Nanosecond" []`:   {sleep(), dismissed("a.go", "time.Sleep(time.Nanosecond)\ntime.Sleep(x)")},
		`time.Sleep($d) where fn.name != "poll" []`:             {sleep("", "func poll() { time.Sleep(c) }"), Record{}},
		`time.Sleep($d) [**/*_test.go]`:                         {sleep(), dismissed("store/a_test.go", "time.Sleep(c)")},
		`time.Sleep($d) [tools/soak/**]`:                        {sleep(), dismissed("tools/soak/a.go", "time.Sleep(c)")},
		`time.Sleep($d) [poll/**]`:                              {sleep(), dismissed("poll/a.go poll/b.go", "time.Sleep(c)")},
		`time.Sleep($d) where fn.name != "f" []`:                {sleep(), dismissed("poll/a.go", "time.Sleep(c)")},
		`time.Sleep($d) [src/a.go src/b.go]`:                    {sleep("func f() { time.Sleep(d) }", ""), dismissed("src/a.go src/b.go", "time.Sleep(c)")},
		`nothing tells the good example from the bad ones here`: {sleep("", "time.Sleep(c)"), Record{}},
	} {
		c, ok, err := Narrow(t.Context(), test.convention, test.record, Options{Tree: tree})
		if got := fmt.Sprint(brief(*c.Rule), " ", c.Exclude); err != nil || ok == strings.HasPrefix(want, "nothing") || ok && got != want {
			t.Errorf("got %s, %t, %v; want %s", got, ok, err, want)
		}
	}
}

func TestPathsSayWhatTheExamplesAre(t *testing.T) {
	equals := rules.Convention{ID: "strict", Summary: "Use ===.", Paths: []string{"**/*.js"}, Rule: &rules.Rule{Each: rules.EachLine, Forbid: `line.text contains " == "`}}
	for paths, test := range map[string]struct {
		sides []string
		want  string
	}{
		"internal/profile": {[]string{`if a == "" { a = b }`, `a = cmp.Or(a, b)`, `if c == "" { c = d }`, `c = cmp.Or(c, d)`}, `if $x == "" { $x = $y }`},
		"**/Dockerfile":    {[]string{"ADD a /a", "COPY a /a", "ADD b /c", "COPY b /c"}, `ADD\b`},
	} {
		c := judged("Keep to it.", test.sides...)
		c.Paths = []string{paths}
		p, err := Run(t.Context(), c, Record{}, Options{Others: []rules.Convention{equals}})
		if err != nil || p.Outcome != Mechanical || !strings.Contains(brief(*p.Rule), test.want) {
			t.Errorf("%s: got %+v, %v; want a rule with %s", paths, p, err, test.want)
		}
	}
}
