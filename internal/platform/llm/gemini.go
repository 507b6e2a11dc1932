package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"google.golang.org/genai"
)

// GeminiURL is the address of Google's Gemini API.
const GeminiURL = "https://generativelanguage.googleapis.com/"

// VertexURL returns the address of Vertex AI in a location.
func VertexURL(location string) string {
	switch location {
	case "global":
		return "https://aiplatform.googleapis.com/"
	case "us", "eu": // the multi-regions
		return "https://aiplatform." + location + ".rep.googleapis.com/"
	}
	return "https://" + location + "-aiplatform.googleapis.com/"
}

type gemini struct{ models *genai.Models }

// newGemini sets every field that the SDK would otherwise take from the
// environment; given an HTTP client, it never looks for default credentials.
func newGemini(config Config, client *http.Client) (provider, error) {
	if config.Key == "" {
		return nil, errors.New("there is no key or token for it")
	}
	sdk := &genai.ClientConfig{
		Backend: genai.BackendGeminiAPI, APIKey: config.Key, HTTPClient: client,
		HTTPOptions: genai.HTTPOptions{BaseURL: config.URL, APIVersion: "v1beta"}, // v1 lacks aliases and previews
	}
	if config.Protocol == Vertex {
		sdk.Backend, sdk.APIKey, sdk.Project, sdk.Location = genai.BackendVertexAI, "", config.Project, config.Location
		sdk.HTTPOptions.APIVersion = "v1"
		sdk.HTTPOptions.Headers = http.Header{"Authorization": {"Bearer " + config.Key}}
	}
	made, err := genai.NewClient(context.Background(), sdk)
	if err != nil {
		// The SDK's errors go on to print the whole configuration, key included.
		reason, _, _ := strings.Cut(err.Error(), "ClientConfig:")
		return nil, errors.New(reason)
	}
	return gemini{made.Models}, nil
}

func (g gemini) generate(ctx context.Context, r Request) (_ string, _ tokens, err error) {
	defer survive(&err)
	config := &genai.GenerateContentConfig{
		SystemInstruction:     genai.NewContentFromText(r.System, genai.RoleUser),
		ResponseMIMEType:      "application/json",
		ResponseJsonSchema:    r.Schema.wire(Gemini),
		MaxOutputTokens:       int32(r.MaxTokens + thinkingRoom),
		AutomaticContinuation: new(false), // It would send requests that the budget never saw.
	}
	if beforeGemini3(r.Model) {
		config.Temperature = new(float32(temperature))
	} else {
		config.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevelLow}
	}
	response, err := g.models.GenerateContent(ctx, r.Model, genai.Text(r.Prompt), config)
	if err != nil {
		return "", tokens{}, geminiFailure(err)
	}
	var used tokens
	if u := response.UsageMetadata; u != nil {
		used = tokens{int(u.PromptTokenCount + u.ToolUsePromptTokenCount), int(u.CandidatesTokenCount + u.ThoughtsTokenCount)}
	}
	if feedback := response.PromptFeedback; feedback != nil && feedback.BlockReason != "" {
		return "", used, unusable(fmt.Sprintf("the prompt was blocked (%s)", feedback.BlockReason))
	}
	if len(response.Candidates) == 0 || response.Candidates[0] == nil {
		return "", used, unusable("the reply is empty")
	}
	candidate := response.Candidates[0]
	switch candidate.FinishReason {
	case genai.FinishReasonStop:
	case genai.FinishReasonMaxTokens:
		return "", used, cutOff
	default:
		return "", used, unusable(fmt.Sprintf("it ended early (%s)", cmp.Or(candidate.FinishReason, "no reason given")))
	}
	var text strings.Builder
	if candidate.Content != nil {
		for _, part := range candidate.Content.Parts {
			if part != nil && !part.Thought {
				text.WriteString(part.Text)
			}
		}
	}
	return text.String(), used, nil
}

func (g gemini) embed(ctx context.Context, model string, texts []string) (_ [][]float32, _ tokens, err error) {
	defer survive(&err)
	contents := make([]*genai.Content, len(texts))
	for i, text := range texts {
		contents[i] = genai.NewContentFromText(text, genai.RoleUser)
	}
	config := &genai.EmbedContentConfig{TaskType: "SEMANTIC_SIMILARITY", OutputDimensionality: new(int32(768))}
	response, err := g.models.EmbedContent(ctx, model, contents, config)
	if err != nil {
		return nil, tokens{}, geminiFailure(err)
	}
	vectors := make([][]float32, len(response.Embeddings))
	for i, embedding := range response.Embeddings {
		if embedding != nil {
			vectors[i] = embedding.Values
		}
	}
	return vectors, tokens{}, nil
}

// survive stops the panic with which the SDK meets a reply of an unexpected shape.
func survive(err *error) {
	if recover() != nil {
		*err = unusable("the reply is not in Gemini's format")
	}
}

const temperature = 0.2

// beforeGemini3 is false for aliases such as gemini-flash-latest, which name the newest models.
// From Gemini 3 on, a low temperature is reported to cause loops.
func beforeGemini3(model string) bool {
	match := regexp.MustCompile(`gemini-(\d*)`).FindStringSubmatch(model)
	if match == nil {
		return true
	}
	major, err := strconv.Atoi(match[1])
	return err == nil && major < 3
}

// geminiFailure reads the retry hint and the kind of quota out of an error's details.
func geminiFailure(err error) error {
	var api genai.APIError
	if !errors.As(err, &api) {
		return err
	}
	f := &failure{message: api.Message}
	for _, detail := range api.Details {
		if delay, ok := detail["retryDelay"].(string); ok {
			f.hint, _ = time.ParseDuration(delay)
		}
		f.daily = f.daily || strings.Contains(fmt.Sprint(detail["violations"]), "PerDay")
	}
	return f
}
