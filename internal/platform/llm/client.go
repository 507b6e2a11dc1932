// Package llm asks a language model for structured answers and embeddings.
//
// A [Client] speaks to Gemini or to an OpenAI-compatible server. It redacts
// secrets from what it sends, reserves the worst cost of each attempt from a
// hard budget, checks answers against their schema, and keeps them in an
// authenticated cache. It reads no environment and has no default host.
package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// Protocol is the API that a server speaks.
type Protocol string

// The protocols.
const (
	Gemini Protocol = "gemini"
	Vertex Protocol = "vertex"
	OpenAI Protocol = "openai"
)

// Config describes a [Client]. The zero value has no model.
type Config struct {
	Protocol          Protocol
	URL               string
	Key               string // for Vertex, an access token
	Project, Location string // for Vertex

	Model   rules.Model   // names, prices and the budget
	Timeout time.Duration // of one request, with its retries; defaultTimeout if zero
	Secrets []string      // values to keep out of requests and errors, besides Key
	Cache   CacheConfig

	Transport http.RoundTripper // http.DefaultTransport if nil
}

// The errors that callers branch on. Only ErrUnusable is about one request alone.
var (
	ErrNoModel     = errors.New("no model is configured; set GEMINI_API_KEY or LORE_MODEL_URL")
	ErrUnavailable = errors.New("the model is unavailable")
	ErrBudget      = errors.New("the budget is spent")
	ErrUnusable    = errors.New("the model gave no usable answer")
)

// A provider makes one attempt at a request, with no retry of its own.
type provider interface {
	generate(ctx context.Context, r Request) (text string, used tokens, err error)
	embed(ctx context.Context, model string, texts []string) ([][]float32, tokens, error)
}

// A Client is one run's access to the model. It is safe for concurrent use.
type Client struct {
	config   Config
	provider func() (provider, error)
	budget   *budget
	cache    *cache

	mu     sync.Mutex
	down   map[endpoint]error // once one has failed for good, later calls fail at once
	silent error              // the server has let a request run out of time, so no endpoint is tried again
	notes  []string
	turns  sync.Map // of chan struct{}, by a digest of the request
}

// New returns a client. It touches neither the network nor the disk until it is asked something.
func New(config Config) *Client {
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	config.Secrets = append(slices.Clone(config.Secrets), config.Key, config.Cache.Secret)
	names := &config.Model
	if config.Protocol == OpenAI {
		names.Name = cmp.Or(names.Name, unnamedModel) // A server with one model ignores the name.
		names.EmbeddingName = cmp.Or(names.EmbeddingName, names.Name)
	}
	names.ConfirmName = cmp.Or(names.ConfirmName, names.Name, "gemini-3.8-flash")
	names.Name = cmp.Or(names.Name, "gemini-3.5-flash-lite")
	names.EmbeddingName = cmp.Or(names.EmbeddingName, "gemini-embedding-001")

	c := &Client{config: config, down: map[endpoint]error{}, budget: newBudget(config.Model.BudgetUSD)}
	c.cache = newCache(config.Cache, config.Key, c.note)
	c.provider = sync.OnceValues(func() (provider, error) { return connect(config) })
	return c
}

// Configured reports whether there is a model to ask.
func (c *Client) Configured() bool { return c.config.Protocol != "" }

// Model returns the model's configuration, with the default names filled in.
func (c *Client) Model() rules.Model { return c.config.Model }

// Spent returns what the client has used so far. Answers from the cache are free.
func (c *Client) Spent() check.Spend { return c.budget.total() }

// Notes returns what the user should know about the run, such as an assumed price.
func (c *Client) Notes() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(slices.Values(c.notes))
}

func (c *Client) note(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.notes, text) {
		c.notes = append(c.notes, text)
	}
}

// A Request is one question with a structured answer.
type Request struct {
	Model     string // the configured model if empty
	System    string // the instructions; keep it the same across requests, so that servers can reuse it
	Prompt    string // the data
	Schema    Schema // an [Object]
	MaxTokens int    // of the answer, 1024 if zero; room for thinking is added where a model needs it
	Sample    int    // requests that differ in this are asked and cached apart
}

// Ask returns the answer to a request, decoded into T, and what it cost. The
// cost may be more than nothing even with an error.
func Ask[T any](ctx context.Context, c *Client, r Request) (T, check.Spend, error) {
	var answer T
	if !c.Configured() {
		return answer, check.Spend{}, ErrNoModel
	}
	r = c.Prepare(r)
	done, err := c.turn(ctx, r.key())
	if err != nil {
		return answer, check.Spend{}, err
	}
	defer done()
	if cached, ok := Recall[T](c, r.key()...); ok {
		return cached, check.Spend{}, nil
	}
	text, spend, err := c.generate(ctx, r)
	if err != nil {
		return answer, spend, err
	}
	data, err := r.Schema.read(c.hide(text))
	if err == nil {
		err = json.Unmarshal(data, &answer)
	}
	if err != nil {
		return answer, spend, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	Remember(c, data, r.key()...)
	return answer, spend, nil
}

// Cached reports whether [Ask] would answer a request without the model.
func (c *Client) Cached(r Request) bool {
	return c.Configured() && c.cache.get(c.scoped(c.Prepare(r).key())) != nil
}

func (r Request) key() []string {
	return []string{"answer", r.Model, r.System, r.Prompt, fmt.Sprint(r.Sample)}
}

// Prepare returns a request as [Ask] sends it: with its defaults, without
// secrets, and with the schema spelled out, because some servers enforce a
// schema without showing it to the model.
func (c *Client) Prepare(r Request) Request {
	r.Model = cmp.Or(r.Model, c.config.Model.Name)
	r.MaxTokens = cmp.Or(r.MaxTokens, 1024)
	r.System = c.Redact(r.System) + "\n\nAnswer with JSON only: " + r.Schema.sketch()
	r.Prompt = c.Redact(r.Prompt)
	return r
}

// Estimate returns the likely cost of a request, without making it.
func (c *Client) Estimate(r Request) check.Spend {
	r = c.Prepare(r)
	return c.price(r.Model).of(tokens{input: (len(r.System)+len(r.Prompt))/4 + 1, output: r.MaxTokens / 4})
}

// worstCase bounds the tokens of a request: no token is shorter than a byte.
func (c *Client) worstCase(r Request) tokens {
	const framing = 64
	schema, _ := json.Marshal(r.Schema.wire(OpenAI))
	return tokens{input: len(r.System) + len(r.Prompt) + len(schema) + framing, output: r.MaxTokens + thinkingRoom}
}

// thinkingRoom is added to the output limit of models whose thoughts count against it.
const thinkingRoom = 2048
