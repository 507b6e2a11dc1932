package forge

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"strconv"
	"time"
)

// throttled notes what a reply says about the rate limit, and reports whether
// the request was turned away by it. earlier counts the times it already was.
func (t *transport) throttled(resp *http.Response, reply []byte, earlier int) bool {
	h := resp.Header
	number := func(names ...string) (int64, bool) {
		var text string
		for _, name := range names {
			text = cmp.Or(text, h.Get(name))
		}
		n, err := strconv.ParseInt(text, 10, 64)
		return n, err == nil && n >= 0
	}
	after, told := number("Retry-After")
	remaining, counted := number("X-RateLimit-Remaining", "RateLimit-Remaining")
	reset, dated := number("X-RateLimit-Reset", "RateLimit-Reset")
	hourly, _ := number("X-RateLimit-Limit")
	// Seeing these, either library would keep a limit of its own beside ours.
	for _, name := range []string{"X-RateLimit-Remaining", "X-RateLimit-Reset", "RateLimit-Limit"} {
		h.Del(name)
	}

	spent := counted && remaining == 0
	turnedAway := resp.StatusCode == http.StatusTooManyRequests ||
		resp.StatusCode == http.StatusForbidden && (told || spent || bytes.Contains(reply, []byte("rate limit")))
	now := time.Now()
	var until time.Time
	switch {
	case turnedAway && told:
		until = now.Add(time.Duration(min(after, 24*3600)) * time.Second)
	case dated && counted && (spent || t.access.Sparing && hourly >= 1000 && remaining <= hourly/10):
		until = time.Unix(reset, 0)
	case turnedAway:
		until = now.Add(time.Minute << min(earlier, 6))
	}
	// A floor makes a forge that keeps saying "now" use up the patience.
	if floor := now.Add(firstBackoff << min(earlier, 8)); turnedAway && until.Before(floor) {
		until = floor
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.hold = until
	return turnedAway
}

// waitTurn waits until the rate limit lifts, if what is left of patience allows.
func (t *transport) waitTurn(ctx context.Context, patience *time.Duration) error {
	t.mu.Lock()
	hold := t.hold
	t.mu.Unlock()
	wait := time.Until(hold)
	if wait <= 0 {
		return nil
	}
	if wait > *patience {
		return &Error{Status: http.StatusTooManyRequests, RetryAt: hold}
	}
	*patience -= wait
	if t.access.Waiting != nil {
		t.access.Waiting(wait)
	}
	return t.access.Sleep(ctx, wait)
}

func sleep(ctx context.Context, d time.Duration) error {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
