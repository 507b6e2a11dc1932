package forgetest

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// A Quota is a rate limit. Once it is spent, every request is turned away until the test refills it.
type Quota struct {
	Remaining    int `json:"remaining"`
	Limit        int `json:"limit"`
	ResetSeconds int `json:"reset_seconds"` // how far off the reset is said to be
}

// A Fault makes some requests fail.
type Fault struct {
	Match      string `json:"match"`       // a part of "METHOD PATH"; empty matches every request
	After      int    `json:"after"`       // how many matching requests pass first
	Times      int    `json:"times"`       // how many then fail; 0 means all
	Status     int    `json:"status"`      // 0 drops the connection
	RetryAfter string `json:"retry_after"` // the header
	Late       bool   `json:"late"`        // the request takes effect, and only its reply is lost

	// Hook, if set, runs in place of the failure, and the request is then served.
	Hook func(*State) `json:"-"`

	seen int
}

func (s *Server) throttle(w http.ResponseWriter) bool {
	q := s.state.Quota
	if q == nil {
		return false
	}
	spent := q.Remaining == 0
	q.Remaining = max(q.Remaining-1, 0)
	prefix := "X-RateLimit-"
	if s.Project.Kind == forge.GitLab {
		prefix = "RateLimit-"
	}
	w.Header().Set(prefix+"Limit", strconv.Itoa(q.Limit))
	w.Header().Set(prefix+"Remaining", strconv.Itoa(q.Remaining))
	w.Header().Set(prefix+"Reset", strconv.FormatInt(time.Now().Unix()+int64(q.ResetSeconds), 10))
	switch {
	case spent && s.Project.Kind == forge.GitLab:
		w.Header().Set("Retry-After", strconv.Itoa(q.ResetSeconds))
		http.Error(w, "Retry later", http.StatusTooManyRequests)
	case spent:
		fail(w, http.StatusForbidden, "API rate limit exceeded")
	}
	return spent
}

func (s *Server) fault(w http.ResponseWriter, r *http.Request, line string) bool {
	for i := range s.state.Faults {
		f := &s.state.Faults[i]
		if !strings.Contains(line, f.Match) {
			continue
		}
		if f.seen++; f.seen <= f.After || f.Times > 0 && f.seen > f.After+f.Times {
			continue
		}
		if f.Hook != nil {
			f.Hook(&s.state)
			return false
		}
		if f.Late {
			s.mux.ServeHTTP(httptest.NewRecorder(), r)
		}
		if f.Status == 0 {
			panic(http.ErrAbortHandler) // net/http's way to drop a connection
		}
		if f.RetryAfter != "" {
			w.Header().Set("Retry-After", f.RetryAfter)
		}
		fail(w, f.Status, "")
		return true
	}
	return false
}
