package forgetest

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
)

func (s *Server) routeGitLabTalk() {
	const request = " /merge_requests/{number}"
	s.routeTop("GET /api/v4/user", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, glUser(s.Self())) })
	s.routeTop("POST /api/graphql", s.glGraph)
	s.route("GET /labels", reader, s.listLabels)
	s.route("GET"+request+"/versions", reader, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		replyPage(s, w, r, s.pushes(m.Number), func(p Push) object {
			base := cmp.Or(p.Base, m.BaseSHA)
			return object{"head_commit_sha": p.SHA, "base_commit_sha": base, "start_commit_sha": base, "created_at": p.At}
		})
	}))
	s.route("GET"+request+"/resource_label_events", reader, s.onRequest(func(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
		replyPage(s, w, r, only(s.state.Events, func(e Event) bool { return e.Number == m.Number && e.label() != "" }), func(e Event) object {
			action := "add"
			if e.Added == "" {
				action = "remove"
			}
			return object{"action": action, "created_at": e.At, "label": object{"name": e.label()}}
		})
	}))
	s.route("GET"+request+"/notes/{id}/award_emoji", reader, s.onComment(func(w http.ResponseWriter, r *http.Request, c *forge.Comment) {
		replyPage(s, w, r, only(s.state.Reactions, func(e Reaction) bool { return e.Comment == c.ID }), func(e Reaction) object {
			name := "thumbsdown_tone3"
			if e.Up {
				name = "thumbsup"
			}
			return object{"name": name, "user": glUser(forge.User{Login: e.By}), "created_at": e.At}
		})
	}))
	s.route("POST"+request+"/notes", writer, s.onRequest(s.glPost))
	s.route("POST"+request+"/discussions", writer, s.onRequest(s.glPost))
	s.route("POST"+request+"/discussions/{thread}/notes", writer, s.onRequest(s.glPost))
	s.route("PUT"+request+"/notes/{id}", writer, s.onComment(func(w http.ResponseWriter, r *http.Request, c *forge.Comment) {
		if in, ok := decode[struct{ Body string }](w, r); ok {
			s.reword(c, s.glStored(in.Body))
			reply(w, http.StatusOK, object{"id": c.ID})
		}
	}))
	s.route("PUT"+request+"/discussions/{thread}", writer, s.glResolve)
	s.route("POST /merge_requests", writer, s.glCreate)
	s.route("PUT"+request, writer, s.onRequest(s.glUpdate))
}

var (
	glCodeBlock   = regexp.MustCompile("(?ms)^```.+?\n```$")
	glQuickAction = regexp.MustCompile(`(?m)^/[a-z_]+( .*)?$`)
)

// glStored returns a text as GitLab keeps it, and fails the test if GitLab would run part of it.
func (s *Server) glStored(body string) string {
	if action := glQuickAction.FindString(glCodeBlock.ReplaceAllString(body, "")); action != "" {
		s.t.Errorf("forgetest: a posted text holds the quick action %q", action)
	}
	return strings.TrimSpace(body)
}

func (s *Server) glPost(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
	in, ok := decode[struct {
		Body     string
		Position *struct {
			Base    string `json:"base_sha"`
			Start   string `json:"start_sha"`
			Head    string `json:"head_sha"`
			Type    string `json:"position_type"`
			OldPath string `json:"old_path"`
			NewPath string `json:"new_path"`
			NewLine int    `json:"new_line"`
		}
	}](w, r)
	if !ok {
		return
	}
	c := forge.Comment{Number: m.Number, Body: s.glStored(in.Body), Thread: r.PathValue("thread")}
	if p := in.Position; p != nil {
		if slices.Contains([]string{p.Base, p.Start, p.Head, p.Type, p.OldPath, p.NewPath}, "") || !s.inDiff(p.NewPath, p.NewLine) {
			fail(w, http.StatusBadRequest, `400 Bad request - Note {:line_code=>["must be a valid line code"]}`)
			return
		}
		c.Position = &forge.Position{Commit: p.Head, Path: p.NewPath, Line: p.NewLine}
	}
	if strings.HasSuffix(r.URL.Path, "/discussions") {
		reply(w, http.StatusCreated, object{"id": s.post(c, true).Thread})
	} else {
		reply(w, http.StatusCreated, object{"id": s.post(c, false).ID})
	}
}

func (s *Server) glResolve(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[struct{ Resolved bool }](w, r)
	if !ok {
		return
	}
	i := slices.IndexFunc(s.state.Comments, func(c forge.Comment) bool { return c.Thread == r.PathValue("thread") })
	if i < 0 {
		fail(w, http.StatusNotFound, "")
		return
	}
	s.state.Comments[i].Resolved = &in.Resolved
	reply(w, http.StatusOK, object{"id": r.PathValue("thread")})
}

func (s *Server) glCreate(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[struct {
		Title, Description string
		Source             string `json:"source_branch"`
		Target             string `json:"target_branch"`
	}](w, r)
	if !ok {
		return
	}
	if m, ok := s.open(forge.MergeRequest{Title: in.Title, Description: s.glStored(in.Description), SourceBranch: in.Source, TargetBranch: in.Target}); ok {
		reply(w, http.StatusCreated, s.glMergeRequest(m))
	} else {
		reply(w, http.StatusConflict, object{"message": []string{"Another open merge request already exists for this source branch"}})
	}
}

func (s *Server) glUpdate(w http.ResponseWriter, r *http.Request, m *forge.MergeRequest) {
	in, ok := decode[struct {
		Title, Description *string
		Event              string `json:"state_event"`
		Labels             string `json:"add_labels"`
	}](w, r)
	if !ok {
		return
	}
	if assign(&m.Title, in.Title); in.Description != nil {
		m.Description = s.glStored(*in.Description)
	}
	if in.Event == "close" {
		m.State = forge.Closed
	}
	for name := range strings.FieldsFuncSeq(in.Labels, func(r rune) bool { return r == ',' }) {
		s.addLabel(m, name)
	}
	reply(w, http.StatusOK, s.glMergeRequest(*m))
}

func (s *Server) glGraph(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[query](w, r)
	if !ok {
		return
	}
	if s.state.OldServer || !strings.Contains(in.Query, "lastEditedBy") {
		reply(w, http.StatusOK, object{"errors": []object{{"message": "Field 'note' doesn't exist on type 'Query'"}}})
		return
	}
	var note object
	if c := s.comment(strings.TrimPrefix(in.Variables.ID, "gid://gitlab/Note/")); c != nil {
		note = object{"lastEditedBy": nil}
		if editors := s.editors(c.ID); len(editors) > 0 {
			note["lastEditedBy"] = object{"username": cmp.Or(editors[0], "ghost")}
			if strings.Contains(in.Query, "lastEditedAt") {
				note["lastEditedAt"] = s.dated(*c).UpdatedAt
			}
		} else if s.bumped(c.ID) {
			note["lastEditedBy"] = object{"username": "ghost"}
		}
	}
	reply(w, http.StatusOK, object{"data": object{"note": note}})
}
