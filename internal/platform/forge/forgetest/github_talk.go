package forgetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// ForkPath is the repository of the pull requests in [State.Forked].
const ForkPath = "outsider-1/shop"

func (s *Server) routeGitHubTalk() {
	s.routeTop("GET /api/v3/user", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, http.StatusForbidden, "Resource not accessible by integration")
	})
	s.routeTop("POST /api/graphql", s.ghGraph)
	s.routeTop("GET /api/v3/repos/{owner}/{name}/activity", s.ghActivity)
	s.route("GET /labels", anyone, s.listLabels)
	s.route("GET /issues/{number}/comments", anyone, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		replyPage(s, w, r, only(s.ghComments(r, false), func(c forge.Comment) bool { return c.Number == m.Number }), s.ghIssueComment)
	}))
	s.route("GET /pulls/{number}/comments", anyone, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		replyPage(s, w, r, only(s.ghComments(r, true), func(c forge.Comment) bool { return c.Number == m.Number }), s.ghInlineComment)
	}))
	s.route("GET /issues/{number}/events", anyone, s.onRequest(s.ghIssueEvents))
	s.route("GET /pulls/comments/{id}/reactions", anyone, s.onComment(func(w http.ResponseWriter, r *http.Request, c *forge.Comment) {
		list := only(s.state.Reactions, func(e Reaction) bool { return e.Comment == c.ID && (!e.Up || r.URL.Query().Get("content") != "-1") })
		replyPage(s, w, r, list, func(e Reaction) object { return object{"user": ghUser(forge.User{Login: e.By}), "created_at": e.At} })
	}))
	s.route("POST /issues/{number}/comments", writer, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		if in, ok := decode[struct{ Body string }](w, r); ok {
			reply(w, http.StatusCreated, s.ghIssueComment(s.post(forge.Comment{Number: m.Number, Body: in.Body}, false)))
		}
	}))
	s.route("POST /pulls/{number}/comments", writer, s.onRequest(s.ghPostInline))
	for path, inline := range map[string]bool{"issues": false, "pulls": true} {
		s.route("PATCH /"+path+"/comments/{id}", writer, s.onComment(func(w http.ResponseWriter, r *http.Request, c *forge.Comment) {
			if (c.Position != nil) != inline {
				fail(w, http.StatusNotFound, "")
			} else if in, ok := decode[struct{ Body string }](w, r); ok {
				s.reword(c, in.Body)
				reply(w, http.StatusOK, object{"id": c.ID})
			}
		}))
	}
	s.route("POST /issues/{number}/labels", writer, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		if names, ok := decode[[]string](w, r); ok {
			for _, name := range names {
				s.addLabel(m, name)
			}
			reply(w, http.StatusOK, s.ghPull(*m)["labels"])
		}
	}))
	s.route("POST /pulls", writer, s.ghCreate)
	s.route("PATCH /pulls/{number}", writer, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		if in, ok := decode[struct{ Title, Body, State *string }](w, r); ok {
			assign(&m.Title, in.Title)
			assign(&m.Description, in.Body)
			assign((*string)(&m.State), in.State)
			reply(w, http.StatusOK, s.ghPull(*m))
		}
	}))
}

func (s *Server) ghSource(m forge.MergeRequest) string {
	if slices.Contains(s.state.Forked, m.Number) {
		return ForkPath
	}
	return Path
}

// ghActivity pages by cursor, not by number.
func (s *Server) ghActivity(w http.ResponseWriter, r *http.Request) {
	if s.state.OldServer {
		fail(w, http.StatusNotFound, "")
		return
	}
	q, list := r.URL.Query(), []object{}
	for _, m := range s.state.MergeRequests {
		if ref := "refs/heads/" + m.SourceBranch; ref == q.Get("ref") && s.ghSource(m) == r.PathValue("owner")+"/"+r.PathValue("name") {
			for _, p := range s.pushes(m.Number) {
				list = append(list, object{"ref": ref, "after": p.SHA, "timestamp": p.At, "activity_type": "push"})
			}
		}
	}
	from, _ := strconv.Atoi(q.Get("after"))
	to := min(from+cmp.Or(s.state.PageSize, 100), len(list))
	if to < len(list) {
		q.Set("after", strconv.Itoa(to))
		w.Header().Set("Link", fmt.Sprintf(`<%s%s?%s>; rel="next"`, s.URL, r.URL.EscapedPath(), q.Encode()))
	}
	reply(w, http.StatusOK, list[from:to])
}

func (s *Server) ghIssueEvents(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
	var list []object
	for _, e := range s.state.Renames {
		if e.Number == m.Number {
			list = append(list, object{"event": "renamed", "created_at": e.At, "rename": object{"from": e.From, "to": e.To}})
		}
	}
	for _, e := range only(s.state.Events, func(e Event) bool { return e.Number == m.Number && e.label() != "" }) {
		event := "labeled"
		if e.Added == "" {
			event = "unlabeled"
		}
		list = append(list, object{"event": event, "created_at": e.At, "label": object{"name": e.label()}})
	}
	replyPage(s, w, r, list, func(o object) object { return o })
}

func (s *Server) ghPostInline(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
	in, ok := decode[struct {
		Body, Path string
		Line       int
		StartLine  int    `json:"start_line"`
		Commit     string `json:"commit_id"`
		Subject    string `json:"subject_type"`
		ReplyTo    int64  `json:"in_reply_to"`
	}](w, r)
	if !ok {
		return
	}
	if s.state.Hasty {
		invalid(w, "pull_request_review_thread.base", "was submitted too quickly")
		return
	}
	c := forge.Comment{Number: m.Number, Body: in.Body, Position: &forge.Position{Commit: in.Commit, Path: in.Path, Line: in.Line, StartLine: in.StartLine}}
	if first := s.comment(strconv.FormatInt(in.ReplyTo, 10)); first != nil {
		c.Thread, c.Position = first.Thread, first.Position
	} else if in.Commit == "" || in.Path == "" || (in.Line == 0) != (in.Subject == "file") || !s.inDiff(in.Path, in.Line) {
		invalid(w, "pull_request_review_thread.line", "could not be resolved")
		return
	}
	reply(w, http.StatusCreated, s.ghInlineComment(s.post(c, c.Thread == "")))
}

// invalid answers 422, with the cause in errors[] alone.
func invalid(w http.ResponseWriter, field, message string) {
	cause := object{"resource": "PullRequestReviewComment", "code": "custom", "field": field, "message": message}
	reply(w, http.StatusUnprocessableEntity, object{"message": "Validation Failed", "errors": []object{cause}})
}

func (s *Server) ghCreate(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[struct{ Title, Body, Head, Base string }](w, r)
	if !ok {
		return
	}
	if m, ok := s.open(forge.MergeRequest{Title: in.Title, Description: in.Body, SourceBranch: in.Head, TargetBranch: in.Base}); ok {
		reply(w, http.StatusCreated, s.ghPull(m))
	} else {
		fail(w, http.StatusUnprocessableEntity, "Validation Failed")
	}
}

// described returns when a merge request's description was edited.
func (s *Server) described(number int) (times []time.Time) {
	for _, e := range s.state.Events {
		if e.Number == number && e.label() == "" {
			times = append(times, e.At)
		}
	}
	return times
}
