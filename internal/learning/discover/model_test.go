package discover

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
)

// paraphrases share a meaning and no word, so only a model can group them.
func paraphrases() (h reviews) {
	h.say("Cents, since floats round badly.", "a.py", "price = 1.5", "")
	h.say("We hold money as integers.", "b.py", "fee = 0.2", "")
	h.say("Amounts should never be fractional.", "c.py", "tax = 0.1", "")
	h.say("Why does the cache outlive its request?", "d.py", "keep()", "")
	h.say("The launch code is hunter.", "secret/e.py", "code = 1", "")
	h.askForTests(3)
	return h
}

// answer plays a model that also cites comments which it was never shown.
func answer(call llmtest.Call) llmtest.Reply {
	switch {
	case len(call.Texts) > 0:
		return llmtest.Reply{}
	case strings.Contains(call.Prompt, "Sentences:"):
		return llmtest.Reply{Text: `{"rules":[
			{"number":1,"about":"diff","id":"UTC times","summary":"Store times in UTC.","why":"","question":"Are times stored in UTC?"},
			{"number":2,"about":"diff","id":"money-in-cents","summary":"","why":"","question":""},
			{"number":9,"about":"diff","id":"invented","summary":"Invented.","why":"","question":"Is it?"}]}`}
	case strings.Contains(call.Prompt, "Group 1"):
		return llmtest.Reply{Text: `{"groups":[{"group":1,"comments":[1,2,3,7,0],"against":[],"id":"money-in-cents",
			"summary":"Hold money in whole cents.","why":"Floats round.","question":"Is money held in cents?"}]}`}
	}
	items := []string{`{"number":99,"convention":"Hold money in integer cents"}`}
	for _, m := range regexp.MustCompile(`(\d+)\. comment: (Cents|We hold|Amounts)`).FindAllStringSubmatch(call.Prompt, -1) {
		items = append(items, fmt.Sprintf(`{"number":%s,"convention":"Hold all money values in whole integer cents %s"}`, m[1], m[2][:1]))
	}
	return llmtest.Reply{Text: `{"comments":[` + strings.Join(items, ",") + `]}`}
}

func TestModelFindsWhatWordsDoNot(t *testing.T) {
	h := paraphrases()
	repo := repoWith(t, map[string]string{"AGENTS.md": "- Store every time in UTC.\n- Prices are whole numbers.\n"})
	if got := ids(h.find(t, Options{Repo: repo})); !slices.Equal(got, []string{"tests-for-new-behaviour"}) {
		t.Fatalf("with no model: got %v", got)
	}

	server := llmtest.New(t, answer)
	config := server.Config(llm.Gemini)
	config.Model.Exclude, config.Cache.Dir = []string{"secret/"}, t.TempDir()
	var progress strings.Builder
	result := h.find(t, Options{Repo: repo, Model: llm.New(config), Progress: &progress})
	p := proposal(t, result, "money-in-cents")
	if threads(p.Evidence) != "t1 t2 t3" || p.Judge.Question != "Is money held in cents?" || len(p.Documented) != 1 {
		t.Errorf("got %+v", p)
	}
	written := proposal(t, result, "utc-times")
	if written.Source != Guide || len(result.Proposals) != 3 || !strings.Contains(progress.String(), "within a budget of $0.25") {
		t.Errorf("got %v after %q", ids(result), progress.String())
	}
	calls := server.Calls()
	if slices.ContainsFunc(calls, func(c llmtest.Call) bool { return strings.Contains(c.Body, "hunter") }) {
		t.Error("a comment on an excluded file was sent")
	}

	again := h.find(t, Options{Repo: repo, Model: llm.New(config)})
	if len(server.Calls()) != len(calls) || !slices.Equal(ids(again), ids(result)) {
		t.Errorf("a second run made %d calls and found %v", len(server.Calls())-len(calls), ids(again))
	}
}

func TestModelFailureLosesNothing(t *testing.T) {
	for want, c := range map[string]struct {
		reply  llmtest.Reply
		budget float64
	}{
		"raise --budget":   {llmtest.Reply{}, 1e-9},
		"unavailable":      {llmtest.Reply{Status: http.StatusForbidden}, 1},
		"no usable answer": {llmtest.Reply{Text: "I would rather not."}, 1},
	} {
		h := paraphrases()
		h.askForStoreOpen()
		config := llmtest.New(t, func(llmtest.Call) llmtest.Reply { return c.reply }).Config(llm.Gemini)
		config.Model.BudgetUSD = c.budget
		result := h.find(t, Options{Model: llm.New(config)})
		if len(result.Proposals) != 2 || !strings.Contains(strings.Join(result.Notes, "\n"), want) || result.Model.CostUSD > c.budget {
			t.Errorf("%s: got %v for $%g, with notes %q", want, ids(result), result.Model.CostUSD, result.Notes)
		}
	}
}
