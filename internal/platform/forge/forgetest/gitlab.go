package forgetest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/lore/lore/internal/platform/forge"
)

// JobName is the CI job in every pipeline of the fake GitLab. A status may not share its name.
const JobName = "lore"

func (s *Server) routeGitLab() {
	s.routeGitLabTalk()
	s.route("GET ", anyone, s.project)
	s.route("GET /merge_requests", anyone, s.glList)
	s.route("GET /merge_requests/{number}", anyone, func(w http.ResponseWriter, r *http.Request) {
		if m := s.requested(w, r); m != nil {
			o := s.glMergeRequest(*m)
			o["diff_refs"] = object{"base_sha": m.BaseSHA, "start_sha": m.BaseSHA, "head_sha": m.HeadSHA}
			reply(w, http.StatusOK, o)
		}
	})
	s.route("GET /merge_requests/{number}/discussions", reader, s.glDiscussions)
	s.route("GET /members/all/{user}", reader, s.glMember)
	s.route("POST /statuses/{sha}", writer, s.glPostStatus)
}

func (s *Server) glList(w http.ResponseWriter, r *http.Request) {
	q, after := r.URL.Query(), dateFilter(r, "updated_after")
	list := s.listed(q.Get("order_by") == "updated_at", q.Get("sort") == "asc", func(m forge.MergeRequest) bool {
		return slices.Contains([]string{"", "all", glState(m)}, q.Get("state")) &&
			slices.Contains([]string{"", m.SourceBranch}, q.Get("source_branch")) &&
			!updated(m.CreatedAt, m.UpdatedAt).Before(after)
	})
	replyPage(s, w, r, list, s.glMergeRequest)
}

func glState(m forge.MergeRequest) string {
	if m.State == forge.Merged || m.State == forge.Closed {
		return string(m.State)
	}
	return "opened"
}

func (s *Server) glMergeRequest(m forge.MergeRequest) object {
	project, _ := strconv.Atoi(ProjectID)
	return object{
		"id": 9000 + m.Number, "iid": m.Number, "project_id": project, "source_project_id": project, "target_project_id": project,
		"title": m.Title, "description": orNull(m.Description), "draft": m.Draft, "labels": append([]string{}, m.Labels...),
		"state": glState(m), "author": glUser(m.Author), "web_url": s.pageURL(m.Number), "sha": m.HeadSHA,
		"source_branch": m.SourceBranch, "target_branch": m.TargetBranch, "merge_commit_sha": orNull(m.MergeSHA),
		"created_at": orNull(m.CreatedAt), "updated_at": orNull(updated(m.CreatedAt, m.UpdatedAt)), "merged_at": orNull(m.MergedAt),
	}
}

func glUser(u forge.User) object {
	login := cmp.Or(u.Login, "ghost")
	return object{"id": userID(login), "username": login, "name": login, "state": "active"}
}

func (s *Server) glMember(w http.ResponseWriter, r *http.Request) {
	levels := map[string]int{"read": 20, "write": 30, "maintain": 40, "admin": 50}
	for login, role := range s.state.Roles {
		if strconv.FormatInt(userID(login), 10) == r.PathValue("user") {
			member := glUser(forge.User{Login: login})
			member["access_level"] = levels[role]
			reply(w, http.StatusOK, member)
			return
		}
	}
	fail(w, http.StatusNotFound, "")
}

func (s *Server) glPostStatus(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[struct {
		State, Name, Context, Ref, Description string
		URL                                    string `json:"target_url"`
		Pipeline                               int64  `json:"pipeline_id"`
	}](w, r)
	if !ok {
		return
	}
	status := Status{
		SHA: r.PathValue("sha"), Name: cmp.Or(in.Name, in.Context, "default"), State: in.State, Description: in.Description,
		URL: in.URL, Project: r.PathValue("project"), Pipeline: in.Pipeline,
	}
	var before string
	for _, old := range s.state.Statuses {
		if old.SHA == status.SHA && old.Name == status.Name && old.Pipeline == status.Pipeline {
			before = old.State
		}
	}
	child := slices.Contains(s.state.Children, in.Pipeline)
	switch {
	case !slices.Contains([]string{"pending", "running", "success", "failed", "canceled", "skipped"}, in.State):
		reply(w, http.StatusBadRequest, object{"error": "state does not have a valid value"})
	case max(utf8.RuneCountInString(in.Description), len(in.URL), len(in.Ref)) > 255:
		reply(w, http.StatusBadRequest, object{"message": object{"description": []string{"is too long (maximum is 255 characters)"}}})
	case status.Name == JobName:
		reply(w, http.StatusBadRequest, object{"message": object{"name": []string{"has already been taken"}}})
	case slices.Contains([]string{"pending>pending", "running>pending", "running>running", "running>skipped"}, before+">"+in.State):
		fail(w, http.StatusBadRequest, "Cannot transition status from :"+before)
	case child && s.state.OldServer:
		status.Pipeline = 0
		s.state.Statuses = append(s.state.Statuses, status)
		reply(w, http.StatusCreated, object{"id": len(s.state.Statuses)})
	// A merge request's pipeline is on no branch, so no ref matches it.
	case child, in.Pipeline != 0 && (s.state.Pipelines[in.Pipeline] != status.SHA || in.Ref != ""):
		fail(w, http.StatusNotFound, "404 Pipeline for pipeline_id, sha and ref Not Found")
	default:
		s.state.Statuses = append(s.state.Statuses, status)
		reply(w, http.StatusCreated, object{"id": len(s.state.Statuses), "sha": status.SHA, "name": status.Name, "status": status.State})
	}
}
