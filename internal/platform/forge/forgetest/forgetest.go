// Package forgetest runs a stateful fake of GitLab or GitHub on the loopback
// interface, for the real clients to talk to.
//
// The fakes enforce the limits and quirks that the forges document. A request
// that they have no route for fails the test.
package forgetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/platform/forge"
)

// The one project that a fake serves. On GitLab it has a fork, which can only take statuses.
const (
	Path      = "acme/shop"
	ProjectID = "7"
	ForkID    = "8"
)

// The tokens that a fake knows.
const (
	Token         = "write-token-0123456789"
	ReadOnlyToken = "read-token-0123456789" // as a fork's pull request gets: writes are 403
	JobToken      = "job-token-0123456789"  // GitLab's CI_JOB_TOKEN
)

// T is the part of [testing.TB] that a fake needs.
type T interface {
	Errorf(format string, args ...any)
	Cleanup(func())
}

// A Server is one running fake.
type Server struct {
	URL     string // the web root, as for LORE_FORGE_URL
	Project forge.Project

	t   T
	mux *http.ServeMux

	mu       sync.Mutex // held while a request is served
	state    State
	requests []string
}

// New starts a fake, which stops when the test ends.
func New(t T, kind forge.Kind, state State) *Server {
	s := &Server{t: t, mux: http.NewServeMux(), state: state}
	server := httptest.NewUnstartedServer(s)
	s.URL = "http://" + server.Listener.Addr().String()
	s.Project = forge.Project{Kind: kind, Path: Path}
	if kind == forge.GitLab {
		s.Project.API = s.URL + "/api/v4"
		s.routeGitLab()
	} else {
		s.Project.API = s.URL + "/api/v3"
		s.routeGitHub()
	}
	server.Start()
	t.Cleanup(server.Close)
	return s
}

// Update reads or changes the state between requests.
func (s *Server) Update(change func(*State)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.state)
}

// Statuses returns the commit statuses that were accepted, oldest first.
func (s *Server) Statuses() []Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.state.Statuses)
}

// Requests returns "METHOD PATH" for each request since the last call, refused ones included.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	line := r.Method + " " + r.URL.Path
	s.requests = append(s.requests, line)
	if _, route := s.mux.Handler(r); route == "" {
		s.t.Errorf("forgetest: unexpected request %s %s", r.Method, r.URL)
		fail(w, http.StatusNotImplemented, "the fake has no such route")
		return
	}
	if !s.throttle(w) && !s.fault(w, r, line) {
		s.mux.ServeHTTP(w, r)
	}
}

// need is the least that a route asks of its caller.
type need int

const (
	anyone need = iota // a public project's reads; on GitLab, also what a job token may read
	reader
	writer
)

// route serves "METHOD PATH", with the path from the project's own URL.
func (s *Server) route(pattern string, need need, serve http.HandlerFunc) {
	method, path, _ := strings.Cut(pattern, " ")
	root := "/api/v3/repos/" + Path
	if s.Project.Kind == forge.GitLab {
		root = "/api/v4/projects/{project}"
	}
	s.mux.HandleFunc(method+" "+root+path, func(w http.ResponseWriter, r *http.Request) {
		project := r.PathValue("project")
		status := s.admit(r, need)
		if !slices.Contains([]string{"", Path, ProjectID}, project) && (project != ForkID || !strings.HasPrefix(path, "/statuses/")) {
			status = http.StatusNotFound
		}
		if status != http.StatusOK {
			fail(w, status, "")
			return
		}
		serve(w, r)
	})
}

func (s *Server) admit(r *http.Request, need need) int {
	token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	if s.Project.Kind == forge.GitLab && token == "" {
		token = r.Header.Get("Private-Token")
	}
	job := r.Header.Get("Job-Token")
	switch {
	case token == Token, token == ReadOnlyToken && need < writer:
		return http.StatusOK
	case token == ReadOnlyToken:
		return http.StatusForbidden
	case token != "", need > anyone, job != "" && (job != JobToken || s.state.OldServer):
		return http.StatusUnauthorized
	case job == "" && s.state.Private:
		return http.StatusNotFound
	}
	return http.StatusOK
}

// object is a JSON object as the forge spells it. The fakes do not use the
// clients' structs, so that a wrong field name in one cannot hide in the other.
type object = map[string]any

func reply[V any](w http.ResponseWriter, status int, value V) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // the client may have gone
}

func fail(w http.ResponseWriter, status int, message string) {
	if message == "" {
		message = fmt.Sprintf("%d %s", status, http.StatusText(status))
	}
	reply(w, status, object{"message": message})
}

// decode reads a request's JSON body, and answers 400 if it cannot.
func decode[V any](w http.ResponseWriter, r *http.Request) (value V, ok bool) {
	if err := json.NewDecoder(r.Body).Decode(&value); err != nil {
		fail(w, http.StatusBadRequest, err.Error())
		return value, false
	}
	return value, true
}
