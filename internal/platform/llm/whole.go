package llm

import (
	"context"
	"fmt"
	"strings"

	"github.com/lore/lore/check"
)

// generate returns the model's answer, provided that the model was shown the whole request.
//
// Ollama cuts a prompt that overflows its context, and says nothing. Only its count of the prompt's tokens
// shows that, and lore cannot count as the model does. So where the count is suspect, it sends the prompt
// again with some words added: if the count does not grow, the server is at its limit.
func (c *Client) generate(ctx context.Context, r Request) (string, check.Spend, error) {
	text, read, spend, err := c.send(ctx, r)
	if err != nil || c.config.Protocol != OpenAI || !mayBeCut(r, read) {
		return text, spend, err
	}
	r.Prompt += strings.Repeat("\nend of the data", 4)
	r.MaxTokens = countOnly
	_, readAgain, more, err := c.send(ctx, r)
	spend = Add(spend, more)
	if err == nil && readAgain <= read {
		err = fmt.Errorf("%w: the server cut the prompt to %d tokens; give it a context of 16,384 or more (in Ollama, OLLAMA_CONTEXT_LENGTH)", ErrUnusable, read)
	}
	return text, spend, err
}

// countOnly is the MaxTokens of a request that is sent only to have its tokens counted.
const countOnly = 1

// send returns the answer to one request, and the tokens that the server says it read.
func (c *Client) send(ctx context.Context, r Request) (text string, read int, spend check.Spend, err error) {
	spend, err = c.call(ctx, endpoint{model: r.Model}, c.worstCase(r), func(ctx context.Context, p provider) (used tokens, err error) {
		text, used, err = p.generate(ctx, r)
		read = used.input
		return used, err
	})
	return text, read, spend, err
}

// mayBeCut reports whether a count of tokens is low for the text, or is about the size of a context or half of one.
func mayBeCut(r Request, read int) bool {
	const (
		leastContext  = 256 // A smaller count is a server's placeholder.
		bytesPerToken = 4.5 // more than code takes, and about what prose does
		contextStep   = 1024
		slack         = 8
	)
	sparse := float64(len(r.System)+len(r.Prompt)) > bytesPerToken*float64(read)
	round := (read+slack)%contextStep <= 2*slack
	return read >= leastContext && (sparse || round)
}
