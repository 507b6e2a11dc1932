package judge

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
	"github.com/lore/lore/rules"
)

// A bench runs the real engine, judge and client against a model that suspects
// everything and confirms with a set answer.
type bench struct {
	*testing.T
	server *llmtest.Server
	config llm.Config
	judge  Judge
	answer string
	seen   int
}

func newBench(t *testing.T) *bench {
	b := &bench{T: t, answer: `{"objections":[],"answer":"yes"}`}
	b.server = llmtest.New(t, func(call llmtest.Call) llmtest.Reply {
		if isConfirmation(call) {
			return llmtest.Reply{Text: b.answer}
		}
		var body struct {
			GenerationConfig struct{ ResponseJSONSchema struct{ Required []string } }
		}
		if err := json.Unmarshal([]byte(call.Body), &body); err != nil {
			t.Error(err)
		}
		answers := map[string]string{"not-asked": no}
		for _, id := range body.GenerationConfig.ResponseJSONSchema.Required {
			answers[id] = no
		}
		return llmtest.JSON(answers)
	})
	b.config = b.server.Config(llm.Gemini)
	b.config.Model.BudgetUSD = 10
	return b
}

func isConfirmation(call llmtest.Call) bool { return strings.Contains(call.System, `"objections"`) }

func (b *bench) object(quote, cause string) {
	b.answer = llmtest.JSON(verdict{[]objection{{quote, cause, "It is wrong."}}, no}).Text
}

// run checks a change with a new client, and returns the requests that it took.
func (b *bench) run(c *change.Change, conventions ...rules.Convention) (*check.Result, []llmtest.Call) {
	b.Helper()
	set, err := check.Compile(conventions)
	if err != nil {
		b.Fatal(err)
	}
	b.judge.Client = func() *llm.Client { return llm.New(b.config) }
	result, err := set.Run(b.Context(), c, check.Options{Judge: b.judge})
	if err != nil {
		b.Fatal(err)
	}
	calls := b.server.Calls()[b.seen:]
	b.seen += len(calls)
	return result, calls
}

func judged(id string, sees ...rules.Sight) rules.Convention {
	return rules.Convention{ID: id, Summary: "Keep " + id + ".", Judge: &rules.Judge{Question: "Is " + id + " kept?", Sees: sees}}
}

func sent(calls []llmtest.Call) (text string) {
	for _, call := range calls {
		text += call.System + "\n" + call.Prompt
	}
	return text
}

func contains(t *testing.T, text string, want bool, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if strings.Contains(text, piece) != want {
			t.Errorf("contains %q: got %t in\n%.3000s", piece, !want, text)
		}
	}
}

const retryGo = "package p\n\n// Retry tries three times.\nfunc Retry() {\n\tlog(\"é\", start)\n\tloop(3)\n\tcheck(it)\n}\n"

func retryChange() *change.Change {
	after := strings.NewReplacer("\tloop(3)\n", "\tloop(5)\n\tlog(\"é\", start)\n", "\tcheck(it)\n", "").Replace(retryGo)
	c := change.Between(map[string]string{"p.go": retryGo}, map[string]string{"p.go": after})
	c.Title = "Draft: Fix things"
	c.Commits = []change.Commit{change.NewCommit("aaa", "", "Try harder\n\nFive is more.", 1), change.NewCommit("bbb", "", "fixup! Try harder", 1)}
	return c
}

func TestQuotesDecideThePlace(t *testing.T) {
	b := newBench(t)
	everything := judged("c", rules.SeesTitle, rules.SeesDescription, rules.SeesCommits, rules.SeesDiff, rules.SeesTree)
	for _, test := range []struct{ quote, cause, want string }{
		{"loop(5)", "", "p.go:6:2 Retry"},
		{"`+  loop( 5 )`", "", "p.go:6:2 Retry"},
		{"+\tloop(5)\n+\tlog(", "", "p.go:6:2 Retry"},
		{"start)", "", "p.go:7:11 Retry"}, // the added one of two, in code points
		{"check(it)", "", "p.go:6:0 Retry"},
		{"tries three times...", "loop(5)", "p.go:3:10 Retry"},
		{"p.go", "", "p.go:0:0"},
		{"Fix things", "", "title"},
		{"(empty)", "", "description"},
		{"Five is more", "", "commit aaa"},

		{"tries three times", "", "left alone"},
		{"tries three times", "func Retry", "left alone"},
		{"loop(7)", "", "not in the change"},
		{"fixup! Try", "", "not in the change"},
		{"newly exported", "", "not in the change"},
		{"(", "", "not in the change"},
		{"", "", "not in the change"},
	} {
		b.object(test.quote, test.cause)
		result, _ := b.run(retryChange(), everything)
		got := fmt.Sprint(result.Skipped)
		for _, f := range result.Findings {
			if got = fmt.Sprintf("%s:%d:%d %s %s %s", f.Path, f.Line, f.Column, f.Declaration, f.Part, f.Commit); f.Model != "gemini-3.8-flash" || f.Blocks {
				t.Errorf("%q: got %+v; want a warning that names the confirming model", test.quote, f)
			}
		}
		if !strings.Contains(got, test.want) || len(result.Findings)+len(result.Skipped) != 1 {
			t.Errorf("%q: got %s; want %s", test.quote, got, test.want)
		}
	}
}

func TestAQuoteThatFitsSeveralLines(t *testing.T) {
	b := newBench(t)
	c := change.Between(nil, map[string]string{"a.txt": "if err := f.Close(); err != nil {\n", "b.txt": "\tf.Close()\n"})
	for quote, want := range map[string]string{"f.Close()": "b.txt false", "f.Close(": "a.txt true"} {
		b.object(quote, "")
		result, _ := b.run(c, judged("c"))
		if f := result.Findings[0]; fmt.Sprint(f.Path, " ", strings.Contains(f.Message, "also fits 1 other line")) != want {
			t.Errorf("%q: got %s: %s; want the file, and whether it owns to a doubt: %s", quote, f.Path, f.Message, want)
		}
	}
}

func TestAReasonCannotMisquoteAReviewer(t *testing.T) {
	b := newBench(t)
	c := judged("c")
	c.Evidence = []rules.Evidence{{Quote: "Three tries are plenty."}}
	for reason, kept := range map[string]bool{
		`A reviewer wrote "Three tries are plenty".`: true,
		`Write "loop(tries)" here.`:                  true,
		`As a reviewer said, "never use five".`:      false,
	} {
		b.object("loop(5)", "")
		b.answer = fmt.Sprintf(`{"objections":[{"quote":"loop(5)","cause":"","reason":%q}],"answer":"no"}`, reason)
		if result, _ := b.run(retryChange(), c); strings.Contains(result.Findings[0].Message, reason) != kept {
			t.Errorf("%s: got %q; want it kept: %t", reason, result.Findings[0].Message, kept)
		}
	}
}

func TestUnclearAnswersAreNeverAPass(t *testing.T) {
	b := newBench(t)
	for _, b.answer = range []string{"It looks fine.", `{"objections":[{"quote":"loop(5)"`, `{"objections":null,"answer":"no"}`, `{"objections":[],"answer":"maybe"}`, `{"objections":[],"answer":"unsure"}`, `{}`} {
		if result, _ := b.run(retryChange(), judged("c")); len(result.Passed)+len(result.Findings) > 0 || result.Skipped[0].Code != check.NoModel {
			t.Errorf("%s: got %+v", b.answer, result)
		}
	}
}

func TestOneScreenAndACacheByContent(t *testing.T) {
	b := newBench(t)
	b.config.Cache.Dir = t.TempDir()
	b.object("Fix things", "")
	conventions := []rules.Convention{judged("code"), judged("messages", rules.SeesCommits), judged("title", rules.SeesTitle)}
	first, calls := b.run(retryChange(), conventions...)
	var shares check.Spend
	for _, c := range first.Model.Conventions {
		shares = llm.Add(shares, c.Spend)
	}
	if len(calls) != 4 || first.Model.Calls != 4 || shares.InputTokens != first.Model.InputTokens || first.Model.CostUSD == 0 {
		t.Fatalf("%d requests, reported as %+v; want a screen and three confirmations", len(calls), first.Model)
	}

	// A rebase moves the lines and renames the commits.
	rebased := retryChange()
	moved := strings.NewReplacer("package p\n", "// Package p is new.\npackage p\n")
	after, _ := fs.ReadFile(rebased.Head, "p.go")
	next := change.Between(map[string]string{"p.go": moved.Replace(retryGo)}, map[string]string{"p.go": moved.Replace(string(after))})
	next.Title, next.Commits = rebased.Title, rebased.Commits
	next.Commits[0].SHA = "ccc"
	if again, calls := b.run(next, conventions...); len(calls) > 0 || again.Findings[0] != first.Findings[0] {
		t.Errorf("after a rebase: %d requests and %+v", len(calls), again.Findings)
	}

	next.Title = "Retry five times"
	if _, calls = b.run(next, conventions...); len(calls) != 2 || strings.Contains(sent(calls), "loop(5)") {
		t.Errorf("after a new title, sent %s", sent(calls))
	}
	conventions[0].Judge.Question = "Is it really?"
	if _, calls = b.run(next, conventions...); len(calls) != 2 {
		t.Errorf("after an edit of a convention, sent %s", sent(calls))
	}
}

func TestNoCaseNoClient(t *testing.T) {
	elsewhere := judged("docs")
	elsewhere.Paths = []string{"docs/**"}
	structural := judged("structural")
	structural.Rule = &rules.Rule{Each: rules.EachLine, Forbid: `line.text contains "panic"`}
	set, err := check.Compile([]rules.Convention{elsewhere, structural, {ID: "rule", Summary: "x", Rule: &rules.Rule{Forbid: `title contains "Fix"`}}})
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), retryChange(), check.Options{Judge: Judge{Client: func() *llm.Client {
		t.Error("a client was made")
		return llm.New(llm.Config{})
	}}})
	if err != nil || len(result.Findings) != 1 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestSpentBudgetSkips(t *testing.T) {
	b := newBench(t)
	b.config.Model.BudgetUSD = 0.01 // enough for the screen alone
	result, calls := b.run(retryChange(), judged("c"))
	if len(calls) != 1 || result.Verdict != check.Pass || !strings.Contains(fmt.Sprint(result.Skipped), "budget_usd") {
		t.Errorf("%d requests and %+v", len(calls), result)
	}
}

func FuzzLocate(f *testing.F) {
	f.Add("a é b\n\n c", "é b c")
	f.Fuzz(func(t *testing.T, text, quote string) {
		p := &part{sight: rules.SeesDiff}
		for i, l := range splitLines(text) {
			p.lines = append(p.lines, line{mark: "+- @"[(i+len(l))%4], text: clean(l), number: i + 1})
		}
		if at, found := locate([]*part{p}, quote); found && (at.column < 1 || at.column > len([]rune(at.line.text))) {
			t.Errorf("%q in %q: at %+v", quote, text, at)
		}
	})
}
