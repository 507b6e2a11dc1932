package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/lore/lore/check"
)

const (
	maxAttempts  = 3
	firstBackoff = 500 * time.Millisecond
	maxWait      = time.Minute // a server that asks for more counts as down
)

// unusable says why a reply holds no answer.
type unusable string

func (u unusable) Error() string { return string(u) }

const cutOff unusable = "it was cut off at the token limit"

// A failure is a request that the server refused or did not answer.
type failure struct {
	status  int // zero if there was no reply
	message string
	hint    time.Duration // how long the server asks to be left alone
	daily   bool          // a quota that no retry outlasts
	adapted bool          // the provider has reworded the request, so another attempt may work
}

func (f *failure) Error() string {
	if f.status == 0 {
		return f.message
	}
	return strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", f.status, f.message), ": ")
}

func (f *failure) transient() bool {
	switch f.status {
	case 0, 408, 429, 500, 502, 503, 504:
		return !f.daily && f.hint <= maxWait
	}
	return f.adapted
}

// aboutRequest tells an overlong or malformed request from a bad key, to which Gemini also answers 400.
func (f *failure) aboutRequest() bool {
	return f.status == 413 || f.status == 422 || f.status == 400 && !strings.Contains(strings.ToLower(f.message), "api key")
}

// An endpoint fails on its own: many servers chat but do not embed, and quotas go by model.
type endpoint struct {
	model  string
	embeds bool
}

// call runs attempts until one succeeds. Each has its own deadline and its own reservation.
func (c *Client) call(ctx context.Context, at endpoint, worst tokens, attempt func(context.Context, provider) (tokens, error)) (check.Spend, error) {
	var total check.Spend
	p, err := c.provider()
	if err != nil {
		return total, fmt.Errorf("%w: %s", ErrUnavailable, c.tidy(err.Error()))
	}
	price := c.price(at.model)
	for n := 1; ; n++ {
		if err := c.outage(at, nil); err != nil {
			return total, err
		}
		reserved := price.of(worst).CostUSD
		if err := c.budget.reserve(ctx, reserved); err != nil {
			return total, err
		}
		reply := &replyHead{}
		attemptCtx, cancel := context.WithTimeout(context.WithValue(ctx, replyKey{}, reply), c.config.Timeout)
		used, err := attempt(attemptCtx, p)
		cancel()
		if used == (tokens{}) && reply.mayBeBilled(err) {
			used = worst
			if price != (rate{}) {
				c.note("a request to the model ended without a count of its tokens; its worst case is counted")
			}
		}
		spend := price.of(used)
		c.budget.settle(reserved, spend)
		total = Add(total, spend)

		var unfit unusable
		switch {
		case err == nil:
			return total, nil
		case ctx.Err() != nil:
			return total, ctx.Err()
		case errors.As(err, &unfit):
			return total, fmt.Errorf("%w: %s", ErrUnusable, c.tidy(unfit.Error()))
		}
		f := c.explain(err, reply)
		switch {
		case f.transient() && n < maxAttempts:
		case f.aboutRequest() || f.status == http.StatusOK:
			return total, fmt.Errorf("%w: %s", ErrUnusable, c.tidy(f.Error()))
		default:
			return total, c.outage(at, fmt.Errorf("%w: %s", ErrUnavailable, c.tidy(f.Error())))
		}
		wait := f.hint
		if wait == 0 && !f.adapted {
			wait = firstBackoff << (n - 1)
		}
		select {
		case <-ctx.Done():
			return total, ctx.Err()
		case <-time.After(wait):
		}
	}
}

// outage records the first failure that was for good, and returns it.
func (c *Client) outage(at endpoint, err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.down[at] == nil {
		c.down[at] = err
	}
	return c.down[at]
}

func (c *Client) explain(err error, reply *replyHead) *failure {
	var f *failure
	var request *url.Error
	switch {
	case errors.As(err, &f):
	case errors.Is(err, context.DeadlineExceeded):
		return &failure{message: fmt.Sprintf("no answer within %s; LORE_MODEL_TIMEOUT allows more", c.config.Timeout)}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &failure{message: "the connection broke during the reply"}
	case errors.As(err, &request):
		return &failure{message: request.Err.Error()} // The URL may hold a password.
	default:
		f = &failure{message: err.Error()}
	}
	f.status, f.hint = reply.status, max(f.hint, reply.retryAfter)
	return f
}

// tidy makes a server's words fit for one line of a report.
func (c *Client) tidy(message string) string {
	const limit = 300
	runes := []rune(strings.Join(strings.Fields(c.Redact(message)), " "))
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}
