// Package llmtest is a model server on the loopback interface, for tests. It
// speaks the Gemini, Vertex and OpenAI protocols, refuses what the real servers
// are known to refuse, and answers as the test tells it to.
package llmtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// Key is the only key that a [Server] accepts; its OpenAI side also accepts none.
const Key = "llmtest-0123456789-abcdefghij"

// A Call is one request, in either protocol.
type Call struct {
	Path, Model    string
	System, Prompt string
	Texts          []string // what to embed
	Body           string
}

// A Reply is what a [Server] does with a call. For embeddings, the zero Reply
// gives vectors that are close where the texts share words.
type Reply struct {
	Text string // the answer, or with Status the error's message

	Status     int
	RetryAfter time.Duration
	DailyQuota bool
	Blocked    bool             // the prompt is blocked, or the model refuses
	Cut        bool             // the answer ends at the token limit
	Raw        http.HandlerFunc // replies in place of all the above
}

// JSON returns a reply whose answer is a value as JSON.
func JSON[T any](value T) Reply {
	data, err := json.Marshal(value)
	if err != nil {
		return Reply{Status: http.StatusTeapot, Text: err.Error()}
	}
	return Reply{Text: string(data)}
}

// A Server is a running fake.
type Server struct {
	URL string

	answer func(Call) Reply
	ollama *Ollama
	mu     sync.Mutex
	calls  []Call
}

// New starts a server that stops with the test. answer may be called concurrently.
func New(t interface{ Cleanup(func()) }, answer func(Call) Reply) *Server {
	s := &Server{answer: answer}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Config returns the configuration of a client of this server, with the default budget and no cache.
func (s *Server) Config(protocol llm.Protocol) llm.Config {
	config := llm.Config{Protocol: protocol, URL: s.URL, Key: Key, Model: rules.DefaultConfig().Model, Project: "project", Location: "global"}
	if protocol == llm.OpenAI {
		config.URL += "/v1"
	}
	return config
}

// Env returns the variables that point the lore command at this server.
func (s *Server) Env(protocol llm.Protocol) map[string]string {
	if protocol == llm.OpenAI {
		return map[string]string{"LORE_MODEL_URL": s.URL + "/v1", "LORE_MODEL_KEY": Key}
	}
	return map[string]string{"GOOGLE_GEMINI_BASE_URL": s.URL, "GEMINI_API_KEY": Key}
}

// Calls returns the requests so far, in order of arrival.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/v1/models" {
		cmp.Or(s.ollama, &Ollama{}).list(w)
		return
	}
	body, _ := io.ReadAll(r.Body)
	call, refusal := parse(r, body)
	s.mu.Lock()
	s.calls = append(s.calls, call)
	s.mu.Unlock()

	reply := refusal
	if reply.Status == 0 {
		reply = s.answer(call)
	}
	if reply.Raw != nil {
		reply.Raw(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	switch {
	case strings.Contains(call.Path, "/models/"):
		fmt.Fprint(w, geminiReply(w, call, reply))
	case s.ollama != nil && call.Texts == nil && reply.Status == 0:
		fmt.Fprint(w, s.ollama.reply(w, call, reply))
	default:
		fmt.Fprint(w, openAIReply(w, call, reply))
	}
}

// vector hashes a text's words into a JSON list.
func vector(text string) string {
	counts := make([]int, 256)
	counts[0] = 1
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		h := fnv.New32a()
		h.Write([]byte(word))
		counts[h.Sum32()%256] += 10
	}
	return JSON(counts).Text
}
