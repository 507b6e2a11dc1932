package llm

import (
	"cmp"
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

// defaultTimeout is all that a silent model costs a run: it is not asked again.
const defaultTimeout = 80 * time.Second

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
	adapted bool          // the provider will word the request otherwise, which it does once for each cause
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
	return false
}

// wait is the pause before the next attempt.
func (f *failure) wait(failures int) time.Duration { return cmp.Or(f.hint, firstBackoff<<failures) }

// aboutRequest tells an overlong or malformed request from a bad key, to which Gemini also answers 400.
func (f *failure) aboutRequest() bool {
	return f.status == 413 || f.status == 422 || f.status == 400 && !strings.Contains(strings.ToLower(f.message), "api key")
}

// An endpoint fails on its own: many servers chat but do not embed, and quotas go by model.
type endpoint struct {
	model  string
	embeds bool
}

// call runs attempts until one succeeds. Each has its own reservation, and together they have the client's timeout.
func (c *Client) call(ctx context.Context, at endpoint, worst tokens, attempt func(context.Context, provider) (tokens, error)) (check.Spend, error) {
	var total check.Spend
	p, err := c.provider()
	if err != nil {
		return total, fmt.Errorf("%w: %s", ErrUnavailable, c.tidy(err.Error()))
	}
	price, left := c.price(at.model), c.config.Timeout
	for failures := 0; ; {
		reserved := price.of(worst).CostUSD
		if err := c.reserve(ctx, at, reserved); err != nil {
			return total, err
		}
		reply, begun := &replyHead{}, time.Now()
		attemptCtx, cancel := context.WithTimeout(context.WithValue(ctx, replyKey{}, reply), left)
		used, err := attempt(attemptCtx, p)
		cancel()
		left -= time.Since(begun)
		if used == (tokens{}) && reply.mayBeBilled(err) {
			used = worst
			if price != (rate{}) {
				c.note("a request to the model ended without a count of its tokens; its worst case is counted")
			}
		}
		var f *failure
		if err != nil && ctx.Err() == nil {
			// This comes first, so that the requests which wait for the money see an outage.
			f, err = c.failed(at, err, reply, failures, left)
		}
		spend := price.of(used)
		c.budget.settle(reserved, spend)
		total = Add(total, spend)
		switch {
		case f == nil && err == nil:
			return total, nil
		case f == nil:
			return total, cmp.Or(ctx.Err(), err)
		case f.adapted:
			continue
		}
		wait := f.wait(failures)
		failures++
		if f.status != http.StatusTooManyRequests { // A server that paces its callers is not silent.
			left -= wait
		}
		select {
		case <-ctx.Done():
			return total, ctx.Err()
		case <-time.After(wait):
		}
	}
}

// reserve holds back the cost of an attempt, unless the endpoint is down by the time that the money is free.
func (c *Client) reserve(ctx context.Context, at endpoint, cost float64) error {
	if err := c.outage(at); err != nil {
		return err
	}
	err := c.budget.reserve(ctx, cost)
	down := c.outage(at)
	if err == nil && down != nil {
		c.budget.settle(cost, check.Spend{})
	}
	return cmp.Or(down, err)
}

// failed returns the failure if the request is worth another attempt, and otherwise the error that ends it.
func (c *Client) failed(at endpoint, err error, reply *replyHead, failures int, left time.Duration) (*failure, error) {
	if unfit, ok := errors.AsType[unusable](err); ok {
		return nil, fmt.Errorf("%w: %s", ErrUnusable, c.tidy(unfit.Error()))
	}
	f := c.explain(err, reply)
	inTime := left > f.wait(failures) || f.status == http.StatusTooManyRequests && left > 0
	switch {
	case f.adapted, f.transient() && inTime && failures+1 < maxAttempts:
		return f, nil
	case f.aboutRequest() || f.status == http.StatusOK:
		return nil, fmt.Errorf("%w: %s", ErrUnusable, c.tidy(f.Error()))
	}
	err = fmt.Errorf("%w: %s", ErrUnavailable, c.tidy(f.Error()))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.down[at] = cmp.Or(c.down[at], err)
	// A proxy's 504 is the same silence, cut short.
	if left <= 0 || f.status == http.StatusGatewayTimeout {
		c.silent = cmp.Or(c.silent, err)
	}
	return nil, c.down[at]
}

// outage returns the failure that put an endpoint out of use, if one has.
func (c *Client) outage(at endpoint) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return cmp.Or(c.down[at], c.silent)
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
