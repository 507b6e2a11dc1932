package forgetest

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// ghComments returns the comments on diffs, or those in conversations, filtered and sorted as asked.
func (s *Server) ghComments(r *http.Request, inline bool) []forge.Comment {
	q, since := r.URL.Query(), dateFilter(r, "since")
	list := slices.DeleteFunc(slices.Clone(s.state.Comments), func(c forge.Comment) bool {
		return (c.Position != nil) != inline || updated(c.CreatedAt, c.UpdatedAt).Before(since)
	})
	// direction is ignored without sort.
	sortByDate(list, q.Get("sort") == "" || q.Get("direction") == "asc", func(c forge.Comment) time.Time {
		if q.Get("sort") == "updated" {
			return updated(c.CreatedAt, c.UpdatedAt)
		}
		return c.CreatedAt
	})
	return list
}

// ghComment has what all kinds of comment share. Everyone reads as CONTRIBUTOR,
// as a maintainer with a private membership does to a job's token.
func (s *Server) ghComment(c forge.Comment, anchor string) object {
	c = s.dated(c)
	against := only(s.state.Reactions, func(e Reaction) bool { return e.Comment == c.ID && !e.Up })
	return object{
		"node_id": fmt.Sprint("C_", c.ID), "reactions": object{"-1": len(against)},
		"id": c.ID, "body": c.Body, "user": ghUser(c.Author), "author_association": "CONTRIBUTOR",
		"html_url":   fmt.Sprintf("%s#%s%d", s.pageURL(c.Number), anchor, c.ID),
		"created_at": orNull(c.CreatedAt), "updated_at": orNull(updated(c.CreatedAt, c.UpdatedAt)),
	}
}

func (s *Server) ghIssueComment(c forge.Comment) object {
	o := s.ghComment(c, "issuecomment-")
	o["issue_url"] = fmt.Sprintf("%s/repos/%s/issues/%d", s.Project.API, Path, c.Number)
	if !slices.ContainsFunc(s.state.MergeRequests, func(m forge.MergeRequest) bool { return m.Number == c.Number }) {
		o["html_url"] = fmt.Sprintf("%s/%s/issues/%d#issuecomment-%d", s.URL, Path, c.Number, c.ID)
	}
	return o
}

func (s *Server) ghInlineComment(c forge.Comment) object {
	o, p := s.ghComment(c, "discussion_r"), c.Position
	o["pull_request_url"] = fmt.Sprintf("%s/repos/%s/pulls/%d", s.Project.API, Path, c.Number)
	o["path"], o["diff_hunk"], o["original_commit_id"] = p.Path, p.DiffHunk, p.Commit
	// line is null once a push has changed the commented code.
	o["line"], o["original_line"], o["original_start_line"] = nil, orNull(p.Line), orNull(p.StartLine)
	o["side"], o["subject_type"] = "RIGHT", "line"
	if p.Old {
		o["side"] = "LEFT"
	}
	if p.Line == 0 && p.DiffHunk == "" {
		o["subject_type"], o["original_line"] = "file", 1
	}
	first := slices.IndexFunc(s.state.Comments, func(d forge.Comment) bool { return d.Number == c.Number && d.Thread == c.Thread })
	if id := s.state.Comments[first].ID; c.Thread != "" && id != c.ID {
		o["in_reply_to_id"] = id
	}
	return o
}

func (s *Server) ghReviews(w http.ResponseWriter, r *http.Request) {
	m := s.requested(w, r)
	if m == nil {
		return
	}
	list := slices.DeleteFunc(slices.Clone(s.state.Reviews), func(c forge.Comment) bool { return c.Number != m.Number })
	replyPage(s, w, r, list, func(c forge.Comment) object {
		o := s.ghComment(c, "pullrequestreview-")
		o["state"], o["submitted_at"] = "COMMENTED", orNull(c.CreatedAt)
		return o
	})
}

func (s *Server) ghEvents(w http.ResponseWriter, r *http.Request) {
	if s.state.NoIssues {
		fail(w, http.StatusForbidden, "Resource not accessible by integration")
		return
	}
	list := slices.Clone(s.state.Renames)
	sortByDate(list, false, func(e forge.Rename) time.Time { return e.At })
	replyPage(s, w, r, list, func(e forge.Rename) object {
		return object{
			"id": e.ID, "event": "renamed", "actor": ghUser(e.By), "created_at": orNull(e.At),
			"issue": object{"number": e.Number}, "rename": object{"from": e.From, "to": e.To},
		}
	})
}
