package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
)

type openAI struct {
	client   *http.Client
	url, key string

	mu    sync.Mutex
	known dialect
}

type chatRequest struct {
	Model               string         `json:"model"`
	Messages            []chatMessage  `json:"messages"`
	Temperature         float64        `json:"temperature,omitempty"`
	MaxTokens           int            `json:"max_tokens,omitempty"`
	MaxCompletionTokens int            `json:"max_completion_tokens,omitempty"`
	ReasoningEffort     string         `json:"reasoning_effort,omitempty"`
	ResponseFormat      responseFormat `json:"response_format"`
}

type chatMessage struct {
	Role    string `json:"role"`
	Content string `json:"content"`
	Refusal string `json:"refusal,omitempty"`

	// Servers put a model's thoughts in one of these.
	Reasoning        string `json:"reasoning,omitempty"`
	ReasoningContent string `json:"reasoning_content,omitempty"`
}

type responseFormat struct {
	Type       string `json:"type"`
	JSONSchema struct {
		Name   string      `json:"name"`
		Strict bool        `json:"strict"`
		Schema *wireSchema `json:"schema"`
	} `json:"json_schema"`
}

type embeddingRequest struct {
	Model string   `json:"model"`
	Input []string `json:"input"`
}

// openAIReply has the fields of every endpoint.
type openAIReply struct {
	Choices []struct {
		Message      chatMessage `json:"message"`
		FinishReason string      `json:"finish_reason"`
	} `json:"choices"`
	Data []struct {
		ID        string    `json:"id"`
		Index     int       `json:"index"`
		Embedding []float32 `json:"embedding"`
	} `json:"data"`
	Usage struct {
		PromptTokens     int `json:"prompt_tokens"`
		CompletionTokens int `json:"completion_tokens"`
	} `json:"usage"`
}

func (o *openAI) generate(ctx context.Context, r Request) (string, tokens, error) {
	known := o.dialect()
	reply, refused, err := post(ctx, o, "/chat/completions", known.request(r))
	if refused != nil {
		o.adapt(ctx, known, r, refused)
		return "", tokens{}, refused
	}
	used := tokens{reply.Usage.PromptTokens, reply.Usage.CompletionTokens}
	if err != nil || r.MaxTokens == countOnly {
		return "", used, err
	}
	if len(reply.Choices) == 0 {
		return "", used, unusable("the reply is empty")
	}
	switch choice := reply.Choices[0]; {
	case choice.Message.Refusal != "":
		return "", used, unusable("it refused: " + choice.Message.Refusal)
	case choice.FinishReason == "length" && choice.Message.thought() && !known.thinks && !known.reasoning:
		o.learn(func(d *dialect) { d.thinks = true })
		return "", used, &failure{adapted: true}
	case choice.FinishReason == "length":
		return "", used, cutOff
	case choice.FinishReason != "stop" && choice.FinishReason != "":
		return "", used, unusable(fmt.Sprintf("it ended early (%s)", choice.FinishReason))
	default:
		return choice.Message.Content, used, nil
	}
}

func (o *openAI) embed(ctx context.Context, model string, texts []string) ([][]float32, tokens, error) {
	reply, refused, err := post(ctx, o, "/embeddings", embeddingRequest{model, texts})
	if refused != nil {
		return nil, tokens{}, refused
	}
	vectors := make([][]float32, len(reply.Data))
	for _, item := range reply.Data {
		if item.Index >= 0 && item.Index < len(vectors) {
			vectors[item.Index] = item.Embedding
		}
	}
	return vectors, tokens{input: reply.Usage.PromptTokens}, err
}

func post[T chatRequest | embeddingRequest](ctx context.Context, o *openAI, path string, body T) (reply openAIReply, refused *failure, err error) {
	data, err := json.Marshal(body)
	if err != nil {
		return reply, nil, err
	}
	return o.exchange(ctx, http.MethodPost, path, data)
}

func (o *openAI) exchange(ctx context.Context, method, path string, data []byte) (reply openAIReply, refused *failure, err error) {
	request, err := http.NewRequestWithContext(ctx, method, o.url+path, bytes.NewReader(data))
	if err != nil {
		return reply, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if o.key != "" {
		request.Header.Set("Authorization", "Bearer "+o.key)
	}
	response, err := o.client.Do(request)
	if err != nil {
		return reply, nil, err
	}
	defer response.Body.Close()
	if data, err = io.ReadAll(response.Body); err != nil {
		return reply, nil, fmt.Errorf("read the reply: %w", err)
	}
	if response.StatusCode != http.StatusOK {
		var problem struct {
			Error struct{ Message, Code string }
		}
		_ = json.Unmarshal(data, &problem) // Where the body has another shape, it is the message.
		return reply, &failure{status: response.StatusCode, message: cmp.Or(problem.Error.Message, string(data)), daily: problem.Error.Code == "insufficient_quota"}, nil
	}
	if err := json.Unmarshal(data, &reply); err != nil {
		return reply, nil, unusable("the reply is not in the OpenAI format; does the URL end in /v1?")
	}
	return reply, nil, nil
}
