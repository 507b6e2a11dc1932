package gitlab

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"strings"
	"time"

	gl "gitlab.com/gitlab-org/api/client-go"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

// Activity implements [forge.Client]. GitLab lists only merge requests for a
// whole project; their comments come from [Client.Remainder].
func (c *Client) Activity(ctx context.Context, since time.Time, cursor string) (*forge.Page, error) {
	mark := forge.Mark{Since: since}
	if cursor != "" {
		if err := json.Unmarshal([]byte(cursor), &mark); err != nil {
			return nil, fmt.Errorf("read the cursor: %w", err)
		}
	}
	opts := &gl.ListProjectMergeRequestsOptions{
		State: new("all"), OrderBy: new("updated_at"), Sort: new("asc"),
		ListOptions: gl.ListOptions{PerPage: perPage, Page: int64(mark.Page)},
	}
	if from := mark.From(); !from.IsZero() {
		opts.UpdatedAfter = &from
	}
	list, resp, err := c.api.MergeRequests.ListProjectMergeRequests(c.project, opts, gl.WithContext(ctx))
	if err != nil {
		return nil, forge.Wrap(err, "list merge requests")
	}
	page := &forge.Page{Last: resp.NextPage == 0}
	var newest time.Time
	for _, m := range list {
		if m != nil {
			page.MergeRequests, newest = append(page.MergeRequests, mergeRequest(m)), instant(m.UpdatedAt)
		}
	}
	mark.Advance(newest, !page.Last)
	next, err := json.Marshal(mark)
	page.Cursor = string(next)
	return page, err
}

// Remainder implements [forge.Client]: all of a merge request's comments and title edits.
func (c *Client) Remainder(ctx context.Context, m *forge.MergeRequest) (*forge.Page, error) {
	discussions, err := c.discussions(ctx, m.Number)
	if err != nil {
		return nil, forge.Wrap(err, fmt.Sprintf("list discussions of !%d", m.Number))
	}
	page := &forge.Page{}
	for _, d := range discussions {
		addDiscussion(page, m, d)
	}
	return page, nil
}

func (c *Client) discussions(ctx context.Context, number int) ([]*gl.Discussion, error) {
	return all(func(page gl.ListOptions) ([]*gl.Discussion, *gl.Response, error) {
		return c.api.Discussions.ListMergeRequestDiscussions(c.project, int64(number), &gl.ListMergeRequestDiscussionsOptions{ListOptions: page}, gl.WithContext(ctx))
	})
}

func addDiscussion(page *forge.Page, m *forge.MergeRequest, d *gl.Discussion) {
	for _, n := range d.Notes {
		// Internal notes must not be quoted in files that everyone can read.
		if n == nil || n.Internal || n.Confidential { //nolint:staticcheck // older servers send only confidential
			continue
		}
		author := user(n.Author.ID, n.Author.Username)
		if n.System {
			if from, to, ok := parseRename(n.Body); ok {
				page.Renames = append(page.Renames, forge.Rename{ID: n.ID, Number: m.Number, At: instant(n.CreatedAt), By: author, From: from, To: to})
			}
			continue
		}
		comment := forge.Comment{
			ID: n.ID, Number: m.Number, Thread: d.ID, Author: author, Body: n.Body, URL: fmt.Sprintf("%s#note_%d", m.URL, n.ID),
			CreatedAt: instant(n.CreatedAt), UpdatedAt: instant(n.UpdatedAt), Position: position(n.Position),
		}
		if n.Resolvable {
			comment.Resolved = &n.Resolved
		}
		page.Comments = append(page.Comments, comment)
	}
}

func position(p *gl.NotePosition) *forge.Position {
	if p == nil {
		return nil
	}
	out := &forge.Position{Commit: p.HeadSHA, Path: cmp.Or(p.NewPath, p.OldPath), Line: int(p.NewLine)}
	if p.NewLine == 0 && p.OldLine != 0 {
		out.Old, out.Line = true, int(p.OldLine)
	}
	if r := p.LineRange; r != nil && r.StartRange != nil {
		start := int(r.StartRange.NewLine)
		if out.Old {
			start = int(r.StartRange.OldLine)
		}
		if start < out.Line {
			out.StartLine = start
		}
	}
	return out
}

var (
	markdownRename = lazy.Regexp(`(?s)^[Cc]hanged title from \*\*(.*?)\*\* to \*\*(.*)\*\*$`)
	htmlRename     = lazy.Regexp(`(?s)changed title from <code[^>]*>(.*?)</code> to <code[^>]*>(.*?)</code>`)
	removedRun     = lazy.Regexp(`(?s)\{-(.*?)-\}`)
	addedRun       = lazy.Regexp(`(?s)\{\+(.*?)\+\}`)
	htmlTag        = lazy.Regexp(`<[^>]*>`)
)

// parseRename reads the system note of a title edit, in its older or its newer form.
func parseRename(body string) (from, to string, ok bool) {
	if m := markdownRename().FindStringSubmatch(strings.TrimSpace(body)); m != nil {
		return removedRun().ReplaceAllString(m[1], "$1"), addedRun().ReplaceAllString(m[2], "$1"), true
	}
	if m := htmlRename().FindStringSubmatch(body); m != nil {
		text := func(s string) string { return html.UnescapeString(htmlTag().ReplaceAllString(s, "")) }
		return text(m[1]), text(m[2]), true
	}
	return "", "", false
}
