package forgetest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// A Push made SHA the head of a merge request's branch.
type Push struct {
	Number int       `json:"number"`
	SHA    string    `json:"sha"`
	Base   string    `json:"base"` // GitLab only
	At     time.Time `json:"at"`
}

// An Edit says that someone edited a comment.
type Edit struct {
	Comment int64  `json:"comment"`
	By      string `json:"by"`
}

// A Reaction is a 👎 on a comment, or with Up a 👍.
type Reaction struct {
	Comment int64     `json:"comment"`
	By      string    `json:"by"`
	At      time.Time `json:"at"`
	Up      bool      `json:"up"`
}

// An Event is an edit to a merge request's description, or to its labels if it names one.
type Event struct {
	Number  int       `json:"number"`
	At      time.Time `json:"at"`
	Added   string    `json:"added"`
	Removed string    `json:"removed"`
}

func (e Event) label() string { return e.Added + e.Removed }

// Self returns the account that the fake's tokens belong to.
func (s *Server) Self() forge.User {
	if s.Project.Kind == forge.GitLab {
		return forge.User{Login: "project_" + ProjectID + "_bot_1f2e", Bot: true}
	}
	return forge.User{Login: "github-actions[bot]", Bot: true}
}

// Comments returns every comment, oldest first.
func (s *Server) Comments() []forge.Comment {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.state.Comments)
}

// routeTop serves a path that is not under the project.
func (s *Server) routeTop(pattern string, serve http.HandlerFunc) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if status := s.admit(r, reader); status != http.StatusOK {
			fail(w, status, "")
			return
		}
		serve(w, r)
	})
}

// onRequest serves a route under a merge request.
func (s *Server) onRequest(serve func(http.ResponseWriter, *http.Request, *forge.MergeRequest)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if m := s.requested(w, r); m != nil {
			serve(w, r, m)
		}
	}
}

// onComment serves a route under the comment that the path's {id} names.
func (s *Server) onComment(serve func(http.ResponseWriter, *http.Request, *forge.Comment)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if c := s.comment(r.PathValue("id")); c != nil {
			serve(w, r, c)
		} else {
			fail(w, http.StatusNotFound, "")
		}
	}
}

func (s *Server) comment(id string) *forge.Comment {
	for _, list := range [][]forge.Comment{s.state.Comments, s.state.Reviews} {
		if i := slices.IndexFunc(list, func(c forge.Comment) bool { return strconv.FormatInt(c.ID, 10) == id }); i >= 0 {
			return &list[i]
		}
	}
	return nil
}

func (s *Server) now() time.Time {
	if s.state.Now.IsZero() {
		return time.Now().UTC()
	}
	return s.state.Now
}

// post stores a comment by the token's account. Ids start at 1001, to leave the small ones to tests.
func (s *Server) post(c forge.Comment, startsThread bool) forge.Comment {
	c.ID, c.Author, c.CreatedAt = 1001, s.Self(), s.now()
	for _, other := range s.state.Comments {
		c.ID = max(c.ID, other.ID+1)
	}
	if startsThread {
		c.Thread = fmt.Sprintf("thread-%d", c.ID)
	}
	s.state.Comments = append(s.state.Comments, c)
	return c
}

func (s *Server) reword(c *forge.Comment, body string) {
	c.Body = body
	s.state.Edits = append(s.state.Edits, Edit{Comment: c.ID, By: s.Self().Login})
}

// editors returns who edited a comment, the last first.
func (s *Server) editors(id int64) (logins []string) {
	for _, e := range slices.Backward(s.state.Edits) {
		if e.Comment == id {
			logins = append(logins, e.By)
		}
	}
	return logins
}

// bumped reports whether a reaction has moved a comment's update time.
func (s *Server) bumped(id int64) bool {
	return s.state.GhostEdits && slices.ContainsFunc(s.state.Reactions, func(e Reaction) bool { return e.Comment == id })
}

// dated moves the update time of a comment that was edited, resolved or bumped.
func (s *Server) dated(c forge.Comment) forge.Comment {
	if c.UpdatedAt.IsZero() && (len(s.editors(c.ID)) > 0 || s.bumped(c.ID) || c.Resolved != nil && s.Project.Kind == forge.GitLab) {
		c.UpdatedAt = c.CreatedAt.Add(time.Minute)
	}
	return c
}

// inDiff reports whether a thread may go on a line, or with 0 on a file.
func (s *Server) inDiff(path string, line int) bool {
	return !slices.Contains(s.state.OutsideDiff, path) && !slices.Contains(s.state.OutsideDiff, fmt.Sprintf("%s:%d", path, line))
}

// pushes returns those of a merge request, the newest first.
func (s *Server) pushes(number int) []Push {
	list := only(s.state.Pushes, func(p Push) bool { return p.Number == number })
	sortByDate(list, false, func(p Push) time.Time { return p.At })
	return list
}

// addLabel creates a label that the project lacks, as both forges do.
func (s *Server) addLabel(m *forge.MergeRequest, name string) {
	if !slices.Contains(s.state.Labels, name) {
		s.state.Labels = append(s.state.Labels, name)
	}
	if !slices.Contains(m.Labels, name) {
		m.Labels = append(slices.Clone(m.Labels), name)
		s.state.Events = append(s.state.Events, Event{Number: m.Number, At: s.now(), Added: name})
	}
}

func (s *Server) listLabels(w http.ResponseWriter, r *http.Request) {
	replyPage(s, w, r, s.state.Labels, func(name string) object { return object{"name": name} })
}

// open stores a new merge request, unless its branch has an open one.
func (s *Server) open(m forge.MergeRequest) (_ forge.MergeRequest, ok bool) {
	m.Number, m.Author, m.State, m.CreatedAt = 1, s.Self(), forge.Open, s.now()
	for _, other := range s.state.MergeRequests {
		if other.SourceBranch == m.SourceBranch && ghState(other) == "open" {
			return m, false
		}
		m.Number = max(m.Number, other.Number+1)
	}
	s.state.MergeRequests = append(s.state.MergeRequests, m)
	return m, true
}

func only[V any](list []V, keep func(V) bool) []V {
	return slices.DeleteFunc(slices.Clone(list), func(v V) bool { return !keep(v) })
}

// assign sets a field if the request has it.
func assign(field, given *string) {
	if given != nil {
		*field = *given
	}
}

// A query is a GraphQL request.
type query struct {
	Query     string
	Variables struct {
		ID     string
		Number int
		After  string
	}
}
