package ask

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
	"github.com/lore/lore/rules"
)

func sources(t *testing.T) Sources {
	t.Helper()
	said := func(id, body string) history.Thread {
		return history.Thread{ID: id, Path: "a.go", Line: 1, Comments: []history.Comment{{Author: "reviewer-1", Body: body, URL: "https://example.com/" + id}}}
	}
	file := filepath.Join(t.TempDir(), "history.jsonl")
	if err := history.Save(file, []history.Change{{Number: 1, Author: "author-1", Threads: []history.Thread{
		said("mutex", "Please name the mutex field mu."), said("gomock", "Generate this mock with gomock."),
	}}}); err != nil {
		t.Fatal(err)
	}
	return Sources{
		History: file,
		Conventions: []rules.Convention{
			{ID: "wrap-errors", Summary: "Wrap errors with context.", Evidence: []rules.Evidence{{URL: "https://example.com/wrap", Quote: "wrap this"}}},
			{ID: "use-gomock", Summary: "Generate mocks with gomock.", Status: rules.Retired, Evidence: []rules.Evidence{{Thread: "gomock"}},
				Retired: &rules.Retirement{Since: "2023-01-05", Until: "2025-03-04"}},
		},
		Corrections: []memory.Dismissal{{Convention: "wrap-errors", Text: "return io.EOF", Reason: "sentinels stay bare", URL: "https://example.com/fix"}},
	}
}

func answer(t *testing.T, s Sources, question string) Answer { return answerBy(t, nil, s, question) }

func answerBy(t *testing.T, model *llm.Client, s Sources, question string) Answer {
	t.Helper()
	library, err := Open(t.Context(), model, s)
	if err != nil {
		t.Fatal(err)
	}
	a, err := library.Ask(t.Context(), question)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func cited(a Answer) string {
	var names []string
	for _, p := range a.Citations {
		names = append(names, strings.TrimPrefix(p.URL, "https://example.com/"))
	}
	return strings.Join(names, " ")
}

func TestWithoutAModel(t *testing.T) {
	s := sources(t)
	for question, want := range map[string]string{
		"Should I wrap an error?":          "fix wrap",
		"What about sentinels?":            "fix",
		"How do I name a mutex?":           "mutex",
		"How are mocks generated?":         "",
		"Which colour is the error page?":  "",
		"What do we do in this repository": "",
	} {
		if a := answer(t, s, question); cited(a) != want || a.Citations == nil || a.Answered != (want != "") {
			t.Errorf("%s: cited %q, answered %v; want %q", question, cited(a), a.Answered, want)
		}
	}
	if a := answer(t, s, "Which colour is the error page?"); !strings.HasSuffix(strings.Join(a.Notes, ""), ": wrap-errors") {
		t.Errorf("a refusal has the notes %q; want the nearest convention named", a.Notes)
	}
	s.Retired = true
	if a := answer(t, s, "How are mocks generated?"); !strings.Contains(a.Answer, "retired on 2025-03-04; held from 2023-01-05") {
		t.Errorf("on request, got %q; want the retired convention with its dates", a.Answer)
	}
}

func TestOneWordFindsTheConventionNamedForIt(t *testing.T) {
	clock := rules.Convention{ID: "use-clock", Summary: "Take the time from the clock.", Evidence: []rules.Evidence{{URL: "https://example.com/clock"}}}
	keys := rules.Convention{ID: "no-keys", Summary: "Commit no keys.", Advice: "Read them at run time.", Evidence: []rules.Evidence{{URL: "https://example.com/keys"}}}
	if got := cited(answer(t, Sources{Conventions: []rules.Convention{clock, keys}}, "time?")); got != "clock" {
		t.Errorf("cited %q; want clock", got)
	}
}

func TestABroadQuestion(t *testing.T) {
	convention := func(id, summary, require string) rules.Convention {
		return rules.Convention{ID: id, Summary: summary, Rule: &rules.Rule{Require: require}, Evidence: []rules.Evidence{{URL: id}}}
	}
	s := Sources{Conventions: []rules.Convention{
		convention("period", "Do not end the subject with a period.", `!(commit.subject endsWith ".")`),
		convention("signed", "Sign off each commit.", `commit.body contains "Signed-off-by"`),
		convention("short", "Keep the subject within 72 characters.", "len(commit.subject) <= 72"),
		convention("ticket", "Start with a ticket.", `title matches "^commit-"`),
	}}
	for question, want := range map[string]string{
		"How do I write a commit message?":             "period short signed",
		"What should a good commit message look like?": "period short signed",
		"How long may a commit message be?":            "short",
		"How should I title my merge request?":         "ticket",
		"May a commit message contain emoji?":          "",
		"Who may approve a merge request?":             "",
	} {
		a := answer(t, s, question)
		if got := strings.Join(slices.Sorted(strings.FieldsSeq(cited(a))), " "); got != want || a.Answered != (want != "") {
			t.Errorf("%s: cited %q, answered %v; want %q", question, got, a.Answered, want)
		}
	}
}

func TestAModelsAnswerMustCiteWhatWasRetrieved(t *testing.T) {
	for _, test := range []struct {
		question, reply string
		byModel         bool
		want            string
	}{
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "Yes [2]."}`, true, "wrap fix"},
		// No word in common: only the embeddings can offer the convention.
		{"Must failures be annotated?", `{"passages": [2], "covered": true, "answer": "Yes."}`, true, "wrap fix"},
		{"Should I wrap an error?", `{"passages": [], "covered": false, "answer": ""}`, false, "fix"},
		{"Should I wrap an error?", `{"passages": [9], "covered": true, "answer": "Yes."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "Yes [7]."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "Yes [2][7]."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "Yes [2, 7]."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "Yes, errs[7] too [2]."}`, true, "wrap fix"},
		{"Should I wrap an error?", `{"passages": [], "covered": true, "answer": "Yes."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "See https://example.com/else."}`, false, "fix wrap"},
		{"Should I wrap an error?", `{"passages": [2], "covered": true, "answer": "They said \"always wrap every single error\"."}`, false, "fix wrap"},
		{"Should I wrap an error?", `Certainly.`, false, "fix wrap"},
	} {
		model := llm.New(llmtest.New(t, func(llmtest.Call) llmtest.Reply { return llmtest.Reply{Text: test.reply} }).Config(llm.Gemini))
		a := answerBy(t, model, sources(t), test.question)
		if a.ByModel != test.byModel || cited(a) != test.want || strings.Contains(a.Answer, "[2]") {
			t.Errorf("with %s: got %+v; want by model = %v, citing %q", test.reply, a, test.byModel, test.want)
		}
	}
}

func TestTheConventionWithMoreSupportComesFirst(t *testing.T) {
	s := Sources{Conventions: []rules.Convention{
		{ID: "once", Summary: "Sort the imports.", Status: rules.Proposed},
		{ID: "in-force", Summary: "Sort the imports by path."},
	}}
	if a := answer(t, s, "Should I sort imports?"); len(a.Citations) == 0 || a.Citations[0].Convention != "in-force" {
		t.Errorf("got %q; want the convention in force", a.Answer)
	}
}
