package llm_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
	"github.com/lore/lore/rules"
)

type verdict struct {
	Quote string `json:"quote"`
	Kept  bool   `json:"kept"`
}

const kept = `{"quote":"q","kept":true}`

func ask(ctx context.Context, c *llm.Client, prompt string) (verdict, error) {
	schema := llm.Object(llm.String("the text").Named("quote"), llm.Bool("the verdict").Named("kept"))
	v, _, err := llm.Ask[verdict](ctx, c, llm.Request{System: "Judge.", Prompt: prompt, Schema: schema, MaxTokens: 100})
	return v, err
}

// serve gives the replies in turn, and the last one from then on.
func serve(t *testing.T, replies ...llmtest.Reply) *llmtest.Server {
	var n atomic.Int64
	return llmtest.New(t, func(llmtest.Call) llmtest.Reply { return replies[min(int(n.Add(1)), len(replies))-1] })
}

func raw(status int, body string) llmtest.Reply {
	return llmtest.Reply{Raw: func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}}
}

func eachProtocol(t *testing.T, test func(*testing.T, llm.Protocol)) {
	for _, protocol := range []llm.Protocol{llm.Gemini, llm.Vertex, llm.OpenAI} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			test(t, protocol)
		})
	}
}

func TestFailures(t *testing.T) {
	good, soon := llmtest.Reply{Text: kept}, time.Millisecond
	tests := []struct {
		name    string
		replies []llmtest.Reply
		want    error
		says    string
		calls   int
	}{
		{"overloaded once", []llmtest.Reply{{Status: 503}, good}, nil, "", 2},
		{"outage", []llmtest.Reply{{Status: 500, RetryAfter: soon}}, llm.ErrUnavailable, "HTTP 500", 3},
		{"proxy page", []llmtest.Reply{raw(502, "<html>\nBad gateway")}, llm.ErrUnavailable, "<html> Bad gateway", 3},
		{"daily quota", []llmtest.Reply{{Status: 429, DailyQuota: true}}, llm.ErrUnavailable, "HTTP 429", 1},
		{"hint of an hour", []llmtest.Reply{{Status: 429, RetryAfter: time.Hour}}, llm.ErrUnavailable, "HTTP 429", 1},
		{"unknown model", []llmtest.Reply{{Status: 404, Text: "no such model"}}, llm.ErrUnavailable, "no such model", 1},
		{"prompt too long", []llmtest.Reply{{Status: 400, Text: "too long"}}, llm.ErrUnusable, "too long", 1},
		{"blocked", []llmtest.Reply{{Blocked: true}}, llm.ErrUnusable, "", 1},
		{"cut", []llmtest.Reply{{Text: kept, Cut: true}}, llm.ErrUnusable, "token limit", 1},
		{"prose", []llmtest.Reply{{Text: "Looks fine."}}, llm.ErrUnusable, "not JSON", 1},
		{"no candidates", []llmtest.Reply{raw(200, "{}")}, llm.ErrUnusable, "empty", 1},
		{"odd shape", []llmtest.Reply{raw(200, `{"candidates":1,"choices":1}`)}, llm.ErrUnusable, "", 1},
		{"web page", []llmtest.Reply{raw(200, "<html>")}, llm.ErrUnusable, "", 1},
		{"endless reply", []llmtest.Reply{raw(200, strings.Repeat(" ", 17<<20))}, llm.ErrUnusable, "larger than 16 MiB", 1},
		{"endless list", []llmtest.Reply{raw(200, `{"choices":[`+strings.Repeat("{},", 600_000)+"{}]}")}, llm.ErrUnusable, "500,000 values", 1},
	}
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		for _, test := range tests {
			server := serve(t, test.replies...)
			client := llm.New(server.Config(protocol))
			got, err := ask(t.Context(), client, "x")
			if !errors.Is(err, test.want) || !strings.Contains(fmt.Sprint(err), test.says) || got.Kept != (test.want == nil) {
				t.Errorf("%s: got %+v, %v; want %v saying %q", test.name, got, err, test.want, test.says)
			}
			if errors.Is(err, llm.ErrUnavailable) {
				_, _ = ask(t.Context(), client, "a server that is down is not asked again")
			}
			if n := len(server.Calls()); n != test.calls || client.Spent().Calls != n {
				t.Errorf("%s: %d requests, %d counted; want %d", test.name, n, client.Spent().Calls, test.calls)
			}
		}
	})
}

func TestRetryObeysTheHint(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		server := serve(t, llmtest.Reply{Status: 429, RetryAfter: 50 * time.Second}, llmtest.Reply{Text: kept})
		ctx, cancel := context.WithTimeout(t.Context(), time.Second) // twice the usual backoff
		defer cancel()
		if _, err := ask(ctx, llm.New(server.Config(protocol)), "x"); !errors.Is(err, context.DeadlineExceeded) || len(server.Calls()) > 1 {
			t.Errorf("got %v after %d requests; want it still waiting", err, len(server.Calls()))
		}
	})
}

func TestTimeoutIsChargedInFull(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		config := serve(t, llmtest.Reply{Raw: func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }}).Config(protocol)
		config.Timeout = 100 * time.Millisecond
		client := llm.New(config)
		if _, err := ask(t.Context(), client, "x"); !errors.Is(err, llm.ErrUnavailable) || !strings.Contains(err.Error(), "no answer within") {
			t.Errorf("got %v", err)
		}
		if spent := client.Spent(); spent.OutputTokens < 100 {
			t.Errorf("spent %+v; the server may have billed for the work", spent)
		}
	})
}

func TestAReplyThatStallsRunsOutOfTime(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		config := serve(t, llmtest.Reply{Raw: func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprint(w, "{")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}}).Config(protocol)
		config.Timeout = 100 * time.Millisecond
		if _, err := ask(t.Context(), llm.New(config), "x"); !errors.Is(err, llm.ErrUnavailable) || !strings.Contains(err.Error(), "no answer within") {
			t.Errorf("got %v", err)
		}
	})
}

func TestKeyStaysHome(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
		defer elsewhere.Close()
		config := serve(t, llmtest.Reply{Raw: http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP}).Config(protocol)
		if _, err := ask(t.Context(), llm.New(config), "x"); !errors.Is(err, llm.ErrUnavailable) {
			t.Errorf("redirect: got %v", err)
		}
		config.Key = "mistyped-and-echoed"
		if _, err := ask(t.Context(), llm.New(config), "x"); !errors.Is(err, llm.ErrUnavailable) || strings.Contains(err.Error(), config.Key) {
			t.Errorf("bad key: got %v", err)
		}
	})
}

func TestGeminiIgnoresTheEnvironment(t *testing.T) {
	other := serve(t, llmtest.Reply{})
	for name, value := range map[string]string{"GOOGLE_API_KEY": "other", "GOOGLE_GENAI_USE_VERTEXAI": "true", "GOOGLE_GENAI_API_VERSION": "v9",
		"GOOGLE_CLOUD_PROJECT": "p", "GOOGLE_GEMINI_BASE_URL": other.URL, "GOOGLE_VERTEX_BASE_URL": other.URL} {
		t.Setenv(name, value)
	}
	server := serve(t, llmtest.Reply{Text: kept})
	if _, err := ask(t.Context(), llm.New(server.Config(llm.Gemini)), "x"); err != nil {
		t.Fatal(err)
	}
	if got := server.Calls()[0].Path; got != "/v1beta/models/gemini-3.5-flash-lite:generateContent" {
		t.Errorf("posted to %s", got)
	}
}

func TestGeminiFinishReasons(t *testing.T) {
	for _, reason := range []string{"STOP", "SAFETY", "RECITATION", "CONTINUATION", "NEW_NEXT_YEAR", ""} {
		server := serve(t, raw(200, fmt.Sprintf(`{"candidates":[{"content":{"parts":[{"text":"{hm","thought":true},{"text":%q}]},"finishReason":%q,"continuationToken":"YQ=="}],
			"usageMetadata":{"promptTokenCount":1000,"candidatesTokenCount":10,"thoughtsTokenCount":90}}`, kept, reason)))
		client := llm.New(server.Config(llm.Gemini))
		if _, err := ask(t.Context(), client, "x"); (err == nil) != (reason == "STOP") || len(server.Calls()) != 1 {
			t.Errorf("%s: got %v after %d requests", reason, err, len(server.Calls()))
		}
		if got, want := client.Spent().CostUSD, (1000*0.30+100*2.50)/1e6; math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: cost %g; want %g, thoughts included", reason, got, want)
		}
	}
}

func TestRequestBodies(t *testing.T) {
	for _, test := range []struct {
		protocol          llm.Protocol
		model, has, lacks string
	}{
		{llm.Gemini, "gemini-3.8-flash", `"thinkingLevel":"LOW"`, "temperature"},
		{llm.Gemini, "gemini-flash-latest", `"propertyOrdering":["quote","kept"]`, "temperature"},
		{llm.Gemini, "gemini-2.5-flash", `"temperature":0.2`, "thinking"},
		{llm.OpenAI, "qwen", `"temperature":0.2,"max_tokens":100`, "propertyOrdering"},
		{llm.OpenAI, "google/gemini-4-argon", `{"quote":{"type":"string"},"kept":{"type":"boolean"}},"required":["quote","kept"],"additionalProperties":false`, "temperature"},
	} {
		server := serve(t, llmtest.Reply{Text: kept})
		config := server.Config(test.protocol)
		config.Model.Name = test.model
		if _, err := ask(t.Context(), llm.New(config), "x"); err != nil {
			t.Fatal(err)
		}
		if call := server.Calls()[0]; !strings.Contains(call.Body, test.has) || strings.Contains(call.Body, test.lacks) || !strings.Contains(call.System, `"kept"`) {
			t.Errorf("%s: sent %s; want %s and no %s", test.model, call.Body, test.has, test.lacks)
		}
	}
}

func TestReasoningModelsGetTheirOwnLimit(t *testing.T) {
	server := serve(t, llmtest.Reply{Status: 400, Text: "Use 'max_completion_tokens' instead."}, llmtest.Reply{Text: kept})
	if _, err := ask(t.Context(), llm.New(server.Config(llm.OpenAI)), "x"); err != nil {
		t.Fatal(err)
	}
	if body := server.Calls()[1].Body; !strings.Contains(body, "max_completion_tokens") || strings.Contains(body, "temperature") {
		t.Errorf("retried with %s", body)
	}
}

func TestBudgetHoldsUnderConcurrentRetries(t *testing.T) {
	var n atomic.Int64
	server := llmtest.New(t, func(llmtest.Call) llmtest.Reply {
		if n.Add(1) <= 2 {
			return llmtest.Reply{Status: 503, RetryAfter: time.Millisecond}
		}
		return llmtest.Reply{Text: kept + strings.Repeat(" ", 8000)}
	})
	config := server.Config(llm.OpenAI)
	config.Model = rules.Model{Name: "m", BudgetUSD: 0.01, Prices: map[string]rules.Price{"m": {Output: 1}}}
	client := llm.New(config)
	var answered atomic.Int64
	var wg sync.WaitGroup
	for i := range 20 {
		wg.Go(func() {
			if _, err := ask(t.Context(), client, fmt.Sprint(i)); err == nil {
				answered.Add(1)
			} else if !errors.Is(err, llm.ErrBudget) {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if spent := client.Spent(); spent.CostUSD > 0.01 || answered.Load() != 4 {
		t.Errorf("%d answers of $0.002 for %+v; want 4", answered.Load(), spent)
	}
}

func TestUnknownPriceIsAssumedHigh(t *testing.T) {
	config := serve(t, llmtest.Reply{Text: kept}).Config(llm.Gemini)
	config.Model.Name, config.Model.BudgetUSD = "gemini-9", 0.01
	client := llm.New(config)
	if _, err := ask(t.Context(), client, "x"); !errors.Is(err, llm.ErrBudget) || len(client.Notes()) != 1 {
		t.Errorf("got %v and notes %q", err, client.Notes())
	}
}

func TestNoDefaultHost(t *testing.T) {
	if _, err := ask(t.Context(), llm.New(llm.Config{}), "x"); !errors.Is(err, llm.ErrNoModel) {
		t.Errorf("got %v", err)
	}
	if _, err := ask(t.Context(), llm.New(llm.Config{Protocol: llm.OpenAI}), "x"); !errors.Is(err, llm.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}

func TestEmbed(t *testing.T) {
	texts := []string{"wrap the error", "", "add a test", "wrap this error", "wrap the error"}
	for i := range 100 {
		texts = append(texts, fmt.Sprint("filler ", i))
	}
	eachProtocol(t, func(t *testing.T, protocol llm.Protocol) {
		server := serve(t, llmtest.Reply{})
		config := server.Config(protocol)
		config.Cache.Dir = t.TempDir()
		for range 2 {
			vectors, err := llm.New(config).Embed(t.Context(), texts)
			if err != nil {
				t.Fatal(err)
			}
			dot := func(a, b int) (sum float64) {
				for i, x := range vectors[a] {
					sum += float64(x * vectors[b][i])
				}
				return sum
			}
			if math.Abs(dot(0, 4)-1) > 1e-5 || dot(0, 3) <= dot(0, 2) || vectors[1] != nil {
				t.Errorf("same %g, near %g, far %g, blank %v", dot(0, 4), dot(0, 3), dot(0, 2), vectors[1])
			}
		}
		sent := 0
		for _, call := range server.Calls() {
			sent += len(call.Texts)
		}
		if sent != 103 {
			t.Errorf("sent %d texts in two runs; want each of 103 once", sent)
		}
	})
}
