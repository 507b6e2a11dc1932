package llm_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
	"github.com/lore/lore/rules"
)

func TestOllama(t *testing.T) {
	one := []string{"qwen3:8b"}
	tokens := func(n int) string { return strings.Repeat("word", n) }
	for _, test := range []struct {
		name   string
		server llmtest.Ollama
		prompt string
		want   error
		says   string
	}{
		{"its only model", llmtest.Ollama{Models: one}, "x", nil, ""},
		{"several models", llmtest.Ollama{Models: []string{"a", "b"}}, "x", llm.ErrUnavailable, "set LORE_MODEL to one of a, b"},
		{"no model", llmtest.Ollama{}, "x", llm.ErrUnavailable, "name the model in LORE_MODEL"},
		{"thinks", llmtest.Ollama{Models: one, Thoughts: 5000}, "x", nil, ""},
		{"always thinks", llmtest.Ollama{Models: one, Thoughts: 500, Stubborn: true}, "x", nil, ""},
		{"thinks without end", llmtest.Ollama{Models: one, Thoughts: 5000, Stubborn: true}, "x", llm.ErrUnusable, "token limit"},
		{"barely too long", llmtest.Ollama{Models: one, Context: 4096}, tokens(4100), llm.ErrUnusable, "cut the prompt to 4096"},
		{"cut to half", llmtest.Ollama{Models: one, Context: 5000, Halves: true}, tokens(5000), llm.ErrUnusable, "cut the prompt to 2502"},
		{"cut and thinking", llmtest.Ollama{Models: one, Context: 2048, Thoughts: 500}, tokens(9000), llm.ErrUnusable, "cut the prompt"},
	} {
		server := serve(t, llmtest.Reply{Text: kept})
		server.BeOllama(test.server)
		got, err := ask(t.Context(), llm.New(server.Config(llm.OpenAI)), test.prompt)
		if !errors.Is(err, test.want) || !strings.Contains(fmt.Sprint(err), test.says) || got.Kept != (test.want == nil) {
			t.Errorf("%s: got %+v, %v; want %v saying %q", test.name, got, err, test.want, test.says)
		}
	}
}

func TestAPromptThatFitsIsNotTakenForCut(t *testing.T) {
	server := serve(t, llmtest.Reply{Text: kept})
	server.BeOllama(llmtest.Ollama{Models: []string{"local-model"}, Context: 4096})
	client := llm.New(server.Config(llm.OpenAI))
	const asked = 100
	for i := range asked {
		if _, err := ask(t.Context(), client, strings.Repeat("word", 1980+i)); err != nil {
			t.Fatal(err)
		}
	}
	if n := len(server.Calls()); n == asked || n > asked+20 {
		t.Errorf("%d requests for %d prompts; want those of about 2,048 tokens, and no others, counted again", n, asked)
	}
}

// However many requests and models a check has, it waits for a silent server once.
func TestSilenceIsWaitedForOnce(t *testing.T) {
	server := serve(t, llmtest.Reply{Raw: func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }})
	config := server.Config(llm.OpenAI)
	config.Timeout = 500 * time.Millisecond
	// The budget holds one request at a time, so the others wait for the first.
	config.Model = rules.Model{Name: "m", BudgetUSD: 0.003, Prices: map[string]rules.Price{"m": {Output: 1}, "other": {}}}
	client := llm.New(config)
	var wg sync.WaitGroup
	for i := range 4 {
		wg.Go(func() {
			if _, err := ask(t.Context(), client, fmt.Sprint(i)); !errors.Is(err, llm.ErrUnavailable) {
				t.Errorf("got %v", err)
			}
		})
	}
	wg.Wait()
	_, _, err := llm.Ask[verdict](t.Context(), client, llm.Request{Model: "other", Schema: llm.Object()})
	if !errors.Is(err, llm.ErrUnavailable) || client.Spent().Calls != 1 {
		t.Errorf("another model: got %v, after %d requests in all", err, client.Spent().Calls)
	}
}

func TestGeminiIsSentNoMaxItems(t *testing.T) {
	server := serve(t, llmtest.Reply{Text: `{"groups":[[1]]}`})
	schema := llm.Object(llm.List(llm.List(llm.Int("n")).Max(40)).Max(40).Named("groups"))
	_, _, err := llm.Ask[struct{ Groups [][]int }](t.Context(), llm.New(server.Config(llm.Gemini)), llm.Request{Schema: schema})
	if body := server.Calls()[0].Body; err != nil || !strings.Contains(body, "at most 40 items") {
		t.Errorf("got %v for %s", err, body)
	}
}

func TestVertexURL(t *testing.T) {
	for location, host := range map[string]string{"global": "aiplatform", "eu": "aiplatform.eu.rep", "us-east4": "us-east4-aiplatform"} {
		if got := llm.VertexURL(location); got != "https://"+host+".googleapis.com/" {
			t.Errorf("%s: got %s", location, got)
		}
	}
}
