package llm

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/escape"
)

const (
	maxReplySize   = 16 << 20
	maxReplyValues = 500_000 // a full batch of the longest embeddings
)

func connect(config Config) (provider, error) {
	if u, err := url.Parse(config.URL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("its address is not a URL such as http://host:port/v1")
	}
	if config.Transport == nil {
		config.Transport = http.DefaultTransport
	}
	client := &http.Client{
		Transport: recorder{config.Transport},
		// A redirect would carry the key and the code to a host that nobody named.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	if config.Protocol == OpenAI {
		return &openAI{client: client, url: strings.TrimRight(config.URL, "/"), key: config.Key}, nil
	}
	return newGemini(config, client)
}

// A replyHead is what a recorder saw of a reply; the Gemini SDK does not pass it on with an error.
type replyHead struct {
	status     int
	retryAfter time.Duration
}

type replyKey struct{}

// mayBeBilled is false only where the server cannot have done the work.
func (r *replyHead) mayBeBilled(err error) bool {
	var network *net.OpError
	return r.status == http.StatusOK || r.status == 0 && (!errors.As(err, &network) || network.Op != "dial")
}

// A recorder notes the head of each reply and bounds its body.
type recorder struct{ next http.RoundTripper }

func (t recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if reply, ok := request.Context().Value(replyKey{}).(*replyHead); ok {
		reply.status = response.StatusCode
		after := response.Header.Get("Retry-After")
		if seconds, err := strconv.ParseFloat(after, 64); err == nil && seconds >= 0 {
			reply.retryAfter = max(time.Duration(min(seconds, 1e6)*float64(time.Second)), time.Millisecond)
		} else if at, err := http.ParseTime(after); err == nil {
			reply.retryAfter = time.Until(at)
		}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize+1))
	switch {
	case err != nil:
		return nil, err
	case len(body) > maxReplySize || escape.HasMoreValues(body, maxReplyValues):
		return nil, unusable("the reply is larger than 16 MiB, or has more than 500,000 values")
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
