package forgetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lore/lore/internal/platform/forge"
)

func (s *Server) routeGitHub() {
	s.routeGitHubTalk()
	s.route("GET ", anyone, s.project)
	s.route("GET /pulls", anyone, s.ghList)
	s.route("GET /pulls/{number}", anyone, func(w http.ResponseWriter, r *http.Request) {
		if m := s.requested(w, r); m != nil {
			reply(w, http.StatusOK, s.ghPull(*m))
		}
	})
	s.route("GET /pulls/comments", anyone, func(w http.ResponseWriter, r *http.Request) {
		if size, _ := strconv.Atoi(r.URL.Query().Get("per_page")); s.state.SlowAbove > 0 && size > s.state.SlowAbove {
			fail(w, http.StatusBadGateway, "Server Error")
			return
		}
		replyPage(s, w, r, s.ghComments(r, true), s.ghInlineComment)
	})
	s.route("GET /issues/comments", anyone, func(w http.ResponseWriter, r *http.Request) {
		replyPage(s, w, r, s.ghComments(r, false), s.ghIssueComment)
	})
	s.route("GET /pulls/{number}/reviews", anyone, s.ghReviews)
	s.route("GET /issues/events", anyone, s.ghEvents)
	s.route("GET /collaborators/{user}/permission", reader, s.ghPermission)
	s.route("POST /statuses/{sha}", writer, s.ghPostStatus)
}

func (s *Server) ghList(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	owner, _, _ := strings.Cut(Path, "/")
	list := s.listed(q.Get("sort") == "updated", q.Get("direction") == "asc", func(m forge.MergeRequest) bool {
		return slices.Contains([]string{"all", ghState(m)}, cmp.Or(q.Get("state"), "open")) &&
			slices.Contains([]string{"", owner + ":" + m.SourceBranch}, q.Get("head"))
	})
	replyPage(s, w, r, list, s.ghPull)
}

func ghState(m forge.MergeRequest) string {
	if m.State == forge.Merged || m.State == forge.Closed {
		return "closed"
	}
	return "open"
}

func (s *Server) ghPull(m forge.MergeRequest) object {
	labels := []object{}
	for _, name := range m.Labels {
		labels = append(labels, object{"name": name})
	}
	if m.State == forge.Merged {
		m.MergedAt = cmp.Or(m.MergedAt, m.UpdatedAt, m.CreatedAt)
	}
	return object{
		"id": 9000 + m.Number, "number": m.Number, "html_url": s.pageURL(m.Number), "state": ghState(m),
		"title": m.Title, "body": orNull(m.Description), "draft": m.Draft, "labels": labels, "user": ghUser(m.Author),
		"head": object{"ref": m.SourceBranch, "sha": m.HeadSHA, "repo": object{"full_name": s.ghSource(m)}},
		"base": object{"ref": m.TargetBranch, "sha": m.BaseSHA}, "node_id": fmt.Sprint("PR_", m.Number),
		"created_at": orNull(m.CreatedAt), "updated_at": orNull(updated(m.CreatedAt, m.UpdatedAt)), "merged_at": orNull(m.MergedAt),
	}
}

func ghUser(u forge.User) object {
	if u.Login == "" {
		return nil
	}
	kind := "User"
	if u.Bot {
		kind = "Bot"
	}
	return object{"id": userID(u.Login), "login": u.Login, "type": kind}
}

func (s *Server) ghPermission(w http.ResponseWriter, r *http.Request) {
	role, member := s.state.Roles[r.PathValue("user")]
	if !member && s.state.Private {
		fail(w, http.StatusNotFound, "")
		return
	}
	role = cmp.Or(role, "read") // anyone may read a public repository
	reply(w, http.StatusOK, object{"permission": strings.Replace(role, "maintain", "write", 1), "role_name": role})
}

func (s *Server) ghPostStatus(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[struct {
		State, Context, Description string
		URL                         string `json:"target_url"`
	}](w, r)
	if !ok {
		return
	}
	status := Status{SHA: r.PathValue("sha"), Name: cmp.Or(in.Context, "default"), State: in.State, Description: in.Description, URL: in.URL}
	earlier := 0
	for _, old := range s.state.Statuses {
		if old.SHA == status.SHA && strings.EqualFold(old.Name, status.Name) {
			earlier++
		}
	}
	switch {
	case !slices.Contains([]string{"error", "failure", "pending", "success"}, in.State):
		fail(w, http.StatusUnprocessableEntity, "state is not included in the list")
	case utf8.RuneCountInString(in.Description) > 140:
		fail(w, http.StatusUnprocessableEntity, "description is too long (maximum is 140 characters)")
	case strings.ContainsFunc(in.Description, func(r rune) bool { return r > 0xFFFF }):
		fail(w, http.StatusUnprocessableEntity, "description doesn't accept 4-byte Unicode")
	case earlier >= 1000:
		fail(w, http.StatusUnprocessableEntity, "This SHA and context has reached the maximum number of statuses.")
	default:
		s.state.Statuses = append(s.state.Statuses, status)
		reply(w, http.StatusCreated, object{"id": len(s.state.Statuses), "state": status.State, "context": status.Name})
	}
}
