package forge

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/lore/lore/internal/platform/escape"
)

// MaxReply is the largest reply, in bytes after decompression, that a client reads.
const MaxReply = 32 << 20

const (
	defaultTimeout = 30 * time.Second
	attempts       = 4 // for a request that fails for a passing reason
	firstBackoff   = 250 * time.Millisecond
)

// maxValues is 5,000 for each record of a full page.
const maxValues = 500_000

var errTooLarge = errors.New("the reply is larger than 32 MiB, or has more than 500,000 values")

// Access is how a client reaches its forge.
type Access struct {
	Token    string
	JobToken string // GitLab's CI_JOB_TOKEN, used without a Token; it reads a little and posts nothing
	CAFile   string // certificates to trust beside the system's

	Timeout  time.Duration // for one attempt; 0 means 30 s
	Patience time.Duration // the longest rate limit that one request waits out
	Sparing  bool          // leave the last tenth of an hourly quota to other jobs

	Waiting func(time.Duration)                        // if set, told of each wait for a rate limit
	Sleep   func(context.Context, time.Duration) error // nil means the real clock
}

// NewHTTPClient returns a client that talks to the origin of api and nowhere
// else, redirects included. Every attempt has a deadline and a size limit,
// passing failures are retried, and any reply but a success is an [*Error].
func NewHTTPClient(api string, access Access) (*http.Client, error) {
	home, err := url.Parse(api)
	if err != nil || home.Host == "" || home.User != nil || (home.Scheme != "https" && home.Scheme != "http") {
		return nil, errors.New("the forge's address is not of the form https://HOST/PATH")
	}
	base := &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute}
	if access.CAFile != "" {
		if base.TLSClientConfig, err = trusting(access.CAFile); err != nil {
			return nil, err
		}
	}
	if access.Sleep == nil {
		access.Sleep = sleep
	}
	return &http.Client{Transport: &transport{base: base, home: home, access: access}, CheckRedirect: checkRedirect}, nil
}

func trusting(file string) (*tls.Config, error) {
	pem, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("read the forge's certificates: %w", err)
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	if !pool.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no PEM certificate", file)
	}
	return &tls.Config{RootCAs: pool}, nil
}

// checkRedirect stops a write from turning into a read, which would look like a success.
func checkRedirect(req *http.Request, via []*http.Request) error {
	if req.Method != via[0].Method {
		return errors.New("the forge redirected a write; has the project moved?")
	}
	if len(via) > 5 {
		return errors.New("too many redirects")
	}
	return nil
}

type repeatableKey struct{}

// Repeatable marks the writes made with the context as safe to send twice.
// Others are not retried after a failure, since the forge may have acted on them.
func Repeatable(ctx context.Context) context.Context {
	return context.WithValue(ctx, repeatableKey{}, true)
}

type transport struct {
	base   http.RoundTripper
	home   *url.URL
	access Access

	mu   sync.Mutex
	hold time.Time // no request goes out before this
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	var body []byte
	if req.Body != nil {
		var err error
		body, err = io.ReadAll(req.Body)
		if err = errors.Join(err, req.Body.Close()); err != nil {
			return nil, err
		}
	}
	if req.URL.Scheme != t.home.Scheme || !strings.EqualFold(req.URL.Host, t.home.Host) {
		return nil, fmt.Errorf("refused to leave %s for another host", t.home.Host)
	}
	ctx := req.Context()
	repeatable := req.Method == http.MethodGet || ctx.Value(repeatableKey{}) != nil
	patience := t.access.Patience
	for failures, limits := 0, 0; ; {
		if err := t.waitTurn(ctx, &patience); err != nil {
			return nil, err
		}
		resp, reply, err := t.attempt(req, body)
		if err == nil {
			if t.throttled(resp, reply, limits) {
				limits++
				continue
			}
			if resp.StatusCode < http.StatusBadRequest {
				return resp, nil
			}
			err = refusal(resp.StatusCode, reply)
		}
		if failures++; failures == attempts || !repeatable || !passing(err) || ctx.Err() != nil {
			return nil, err
		}
		if err := t.access.Sleep(ctx, firstBackoff<<(failures-1)); err != nil {
			return nil, err
		}
	}
}

// attempt sends the request once and reads the whole reply within the deadline.
func (t *transport) attempt(req *http.Request, body []byte) (*http.Response, []byte, error) {
	timeout := cmp.Or(t.access.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeoutCause(req.Context(), timeout, silence(fmt.Sprintf("%s gave no answer in %s", t.home.Host, timeout)))
	defer cancel()
	req = req.Clone(ctx)
	if req.Body, req.GetBody = nil, nil; len(body) > 0 {
		req.Body = io.NopCloser(bytes.NewReader(body))
	}
	resp, err := t.base.RoundTrip(req)
	if err != nil {
		return nil, nil, cmp.Or(context.Cause(ctx), err)
	}
	defer resp.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(resp.Body, MaxReply+1))
	if err != nil {
		return nil, nil, cmp.Or(context.Cause(ctx), err)
	}
	if len(reply) > MaxReply || escape.HasMoreValues(reply, maxValues) {
		return nil, nil, errTooLarge
	}
	// A reply that echoes the token must not carry it into a log or a history.
	// Shorter values are placeholders, and would match ordinary words.
	for _, secret := range []string{t.access.Token, t.access.JobToken} {
		if len(secret) >= 8 {
			reply = bytes.ReplaceAll(reply, []byte(secret), []byte("[token]"))
		}
	}
	resp.Body, resp.ContentLength = io.NopCloser(bytes.NewReader(reply)), int64(len(reply))
	return resp, reply, nil
}

// passing reports whether the same request may succeed in a moment. GitLab
// answers 409 while another job posts a status on the same commit.
func passing(err error) bool {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Status >= http.StatusInternalServerError || e.Status == http.StatusConflict
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return !untrusted && !errors.Is(err, errTooLarge)
}
