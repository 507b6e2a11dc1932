package llm

import (
	"context"
	"net/http"
	"strings"
)

// unnamedModel is sent to an OpenAI-compatible server if the user has named no model.
const unnamedModel = "local-model"

// A dialect is what an OpenAI-compatible server has turned out to want. Each field is set at most once.
type dialect struct {
	reasoning bool   // it refuses max_tokens or a temperature, as OpenAI's reasoning models do
	thinks    bool   // thoughts count against max_tokens, as in Ollama
	noEffort  bool   // it refuses to turn thinking off
	onlyModel string // it refuses unnamedModel, and serves this one alone
}

func (o *openAI) dialect() dialect {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.known
}

func (o *openAI) learn(change func(*dialect)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	change(&o.known)
}

func (d dialect) request(r Request) chatRequest {
	request := chatRequest{
		Model:    r.Model,
		Messages: []chatMessage{{Role: "system", Content: r.System}, {Role: "user", Content: r.Prompt}},
	}
	if r.Model == unnamedModel && d.onlyModel != "" {
		request.Model = d.onlyModel
	}
	format := &request.ResponseFormat
	format.Type, format.JSONSchema.Name, format.JSONSchema.Strict = "json_schema", "answer", true
	format.JSONSchema.Schema = r.Schema.wire(OpenAI)
	if d.reasoning {
		request.MaxCompletionTokens = r.MaxTokens + thinkingRoom
		return request
	}
	request.MaxTokens = r.MaxTokens
	if beforeGemini3(r.Model) {
		request.Temperature = temperature
	}
	// Some models think whatever they are told, so they get the room as well.
	if d.thinks && r.MaxTokens != countOnly {
		request.MaxTokens += thinkingRoom
	}
	if d.thinks && !d.noEffort {
		request.ReasoningEffort = "none"
	}
	return request
}

// adapt learns from the refusal of a request that was worded in the dialect sent, and marks the refusal if it did.
func (o *openAI) adapt(ctx context.Context, sent dialect, r Request, refused *failure) {
	names := func(word string) bool { return strings.Contains(refused.message, word) }
	switch {
	case !sent.reasoning && (names("max_completion_tokens") || names("temperature")):
		o.learn(func(d *dialect) { d.reasoning = true })
		refused.adapted = true
	case sent.thinks && !sent.noEffort && refused.aboutRequest() && (names("reasoning") || names("think")):
		o.learn(func(d *dialect) { d.noEffort = true })
		refused.adapted = true
	case refused.status == http.StatusNotFound && r.Model == unnamedModel && sent.onlyModel == "":
		switch models := o.models(ctx); len(models) {
		case 0:
			refused.message += "; check that the URL ends in /v1, and name the model in LORE_MODEL"
		case 1:
			o.learn(func(d *dialect) { d.onlyModel = models[0] })
			refused.adapted = true
		default:
			refused.message = "the server has several models; set LORE_MODEL to one of " + strings.Join(models, ", ")
		}
	}
}

// models lists what the server serves, or nothing if it does not say.
func (o *openAI) models(ctx context.Context) (names []string) {
	// The attempt's record stays that of the refusal.
	reply, _, _ := o.exchange(context.WithValue(ctx, replyKey{}, &replyHead{}), http.MethodGet, "/models", nil)
	for _, model := range reply.Data {
		if model.ID != "" {
			names = append(names, model.ID)
		}
	}
	return names
}

// thought reports whether a model that was cut off had spent tokens on thinking.
func (m chatMessage) thought() bool {
	text := strings.TrimSpace(m.Content)
	return m.Reasoning != "" || m.ReasoningContent != "" || text == "" || strings.HasPrefix(text, "<think>")
}
