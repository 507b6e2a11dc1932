package github

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/forge"
)

// A place says how far the four repository-wide listings have been read.
type place struct {
	Listing  int        `json:"listing,omitempty"`
	Pulls    descent    `json:"pulls"`
	Inline   forge.Mark `json:"inline"`
	Comments forge.Mark `json:"comments"`
	Events   descent    `json:"events"`

	// The ways round a listing of review comments that GitHub fails to serve.
	SmallPages bool     `json:"small_pages,omitempty"`
	ByPull     *descent `json:"by_pull,omitempty"`
}

// A descent is a place in a listing that has no date filter and is read newest
// first. New records only push the others to later pages, so none is missed.
type descent struct {
	Floor time.Time `json:"floor,omitzero"` // what is older has been read, or is not wanted
	Top   time.Time `json:"top,omitzero"`   // the newest record of this pass
	Page  int       `json:"page,omitempty"`
}

// advance moves past a page of records with these dates, and reports whether the pass is over.
func (d *descent) advance(dates []time.Time, more bool) (done bool) {
	if len(dates) > 0 && d.Top.IsZero() {
		d.Top = dates[0]
	}
	if more && len(dates) > 0 && !dates[len(dates)-1].Before(d.Floor) {
		d.Page = max(d.Page, 1) + 1
		return false
	}
	if d.Top.After(d.Floor) {
		d.Floor = d.Top
	}
	*d = descent{Floor: d.Floor}
	return true
}

// Activity implements [forge.Client]. Pull requests are read first, so that the
// listings after them hold every comment that those had.
func (c *Client) Activity(ctx context.Context, since time.Time, cursor string) (*forge.Page, error) {
	at := place{Pulls: descent{Floor: since}, Inline: forge.Mark{Since: since}, Comments: forge.Mark{Since: since}, Events: descent{Floor: since}}
	listings := []func(context.Context, *place, *forge.Page) (done bool, err error){c.pulls, c.inlineComments, c.comments, c.renames}
	if cursor != "" {
		if err := json.Unmarshal([]byte(cursor), &at); err != nil || at.Listing < 0 || at.Listing >= len(listings) {
			return nil, fmt.Errorf("read the cursor %q", cursor)
		}
	}
	page := &forge.Page{}
	done, err := listings[at.Listing](ctx, &at, page)
	if err != nil {
		return nil, err
	}
	if done {
		at.Listing = (at.Listing + 1) % len(listings)
		page.Last = at.Listing == 0
	}
	next, err := json.Marshal(at)
	page.Cursor = string(next)
	return page, err
}

func (c *Client) pulls(ctx context.Context, at *place, page *forge.Page) (bool, error) {
	// With state=closed, a reopened pull request would pull another onto a page already read.
	opts := &gh.PullRequestListOptions{State: "all", Sort: "updated", Direction: "desc", ListOptions: gh.ListOptions{PerPage: perPage, Page: at.Pulls.Page}}
	list, resp, err := c.api.PullRequests.List(ctx, c.owner, c.name, opts)
	if err != nil {
		return false, forge.Wrap(err, "list pull requests")
	}
	var dates []time.Time
	for _, p := range list {
		if p != nil {
			page.MergeRequests, dates = append(page.MergeRequests, MergeRequest(p)), append(dates, p.GetUpdatedAt().UTC())
		}
	}
	return at.Pulls.advance(dates, resp.NextPage != 0), nil
}

func (c *Client) comments(ctx context.Context, at *place, page *forge.Page) (bool, error) {
	opts := &gh.IssueListCommentsOptions{Sort: new("updated"), Direction: new("asc"), ListOptions: gh.ListOptions{PerPage: perPage, Page: at.Comments.Page}}
	if from := at.Comments.From(); !from.IsZero() {
		opts.Since = &from
	}
	list, resp, err := c.api.Issues.ListComments(ctx, c.owner, c.name, 0, opts)
	if err != nil {
		return false, forge.Wrap(err, "list comments")
	}
	var newest time.Time
	for _, comment := range list {
		newest = comment.GetUpdatedAt().UTC()
		// The listing has comments on plain issues too.
		if !strings.HasSuffix(path.Dir(comment.GetHTMLURL()), "/issues") {
			page.Comments = append(page.Comments, issueComment(comment))
		}
	}
	at.Comments.Advance(newest, resp.NextPage != 0)
	return resp.NextPage == 0, nil
}

func (c *Client) renames(ctx context.Context, at *place, page *forge.Page) (bool, error) {
	list, resp, err := c.api.Issues.ListRepositoryEvents(ctx, c.owner, c.name, &gh.ListOptions{PerPage: perPage, Page: at.Events.Page})
	// The listing may be absent, or refuse to page further back. The comments matter more than old titles.
	switch {
	case forge.Refused(err, http.StatusForbidden):
		page.Note = "title edits are left out: the token may not list them; give it the permission issues: read"
		return at.Events.advance(nil, false), nil
	case forge.Refused(err, http.StatusNotFound, http.StatusGone, http.StatusUnprocessableEntity):
		return at.Events.advance(nil, false), nil
	case err != nil:
		return false, forge.Wrap(err, "list title edits")
	}
	var dates []time.Time
	for _, e := range list {
		dates = append(dates, e.GetCreatedAt().UTC())
		if e.GetEvent() == "renamed" {
			page.Renames = append(page.Renames, forge.Rename{
				ID: e.GetID(), Number: e.GetIssue().GetNumber(), At: e.GetCreatedAt().UTC(), By: user(e.GetActor()),
				From: e.GetRename().GetFrom(), To: e.GetRename().GetTo(),
			})
		}
	}
	return at.Events.advance(dates, resp.NextPage != 0), nil
}

// Remainder implements [forge.Client]: the summaries of reviews, which no repository-wide listing has.
func (c *Client) Remainder(ctx context.Context, m *forge.MergeRequest) (*forge.Page, error) {
	reviews, err := c.reviews(ctx, m.Number)
	if err != nil {
		return nil, err
	}
	page := &forge.Page{}
	for _, r := range reviews {
		page.Comments = append(page.Comments, r.Comment)
	}
	return page, nil
}

// inlineComment keeps the original position: the current one moves with every push.
func inlineComment(c *gh.PullRequestComment) forge.Comment {
	at := &forge.Position{
		Commit: c.GetOriginalCommitID(), Path: c.GetPath(), Old: c.GetSide() == "LEFT",
		StartLine: c.GetOriginalStartLine(), Line: c.GetOriginalLine(), DiffHunk: c.GetDiffHunk(),
	}
	if c.GetSubjectType() == "file" {
		at = &forge.Position{Commit: at.Commit, Path: at.Path}
	}
	return forge.Comment{
		ID: c.GetID(), Number: lastNumber(c.GetPullRequestURL()), Thread: strconv.FormatInt(cmp.Or(c.GetInReplyTo(), c.GetID()), 10),
		Author: user(c.GetUser()), Body: c.GetBody(), URL: c.GetHTMLURL(),
		CreatedAt: c.GetCreatedAt().UTC(), UpdatedAt: c.GetUpdatedAt().UTC(), Position: at,
	}
}

func issueComment(c *gh.IssueComment) forge.Comment {
	return forge.Comment{
		ID: c.GetID(), Number: lastNumber(c.GetIssueURL()), Thread: fmt.Sprintf("commented-%d", c.GetID()),
		Author: user(c.GetUser()), Body: c.GetBody(), URL: c.GetHTMLURL(),
		CreatedAt: c.GetCreatedAt().UTC(), UpdatedAt: c.GetUpdatedAt().UTC(),
	}
}

// lastNumber returns the number that an API URL ends with, or 0.
func lastNumber(url string) int {
	n, _ := strconv.Atoi(path.Base(url))
	return n
}
