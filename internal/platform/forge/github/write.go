package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

// Say implements [forge.Writer].
func (c *Client) Say(ctx context.Context, m *forge.MergeRequest, d forge.Draft) (err error) {
	switch {
	case d.ReplyTo != nil:
		_, _, err = c.api.PullRequests.CreateCommentInReplyTo(ctx, c.owner, c.name, m.Number, d.Body, d.ReplyTo.ID)
	case d.Thread != nil:
		err = c.startThread(ctx, m.Number, d.Body, *d.Thread)
	default:
		_, _, err = c.api.Issues.CreateComment(ctx, c.owner, c.name, m.Number, &gh.IssueComment{Body: &d.Body})
	}
	return forge.Wrap(err, fmt.Sprintf("comment on #%d", m.Number))
}

func (c *Client) startThread(ctx context.Context, number int, body string, at forge.Anchor) error {
	var places []*gh.PullRequestComment
	if at.Line > 0 {
		onLine := &gh.PullRequestComment{Body: &body, Side: new("RIGHT"), Line: &at.Line}
		if at.Suggestion != "" {
			onLine.Body = new(body + "\n\n" + escape.Fence("suggestion", at.Suggestion))
			if at.EndLine > at.Line {
				onLine.StartSide, onLine.StartLine, onLine.Line = onLine.Side, &at.Line, &at.EndLine
			}
		}
		places = append(places, onLine)
	}
	if at.Path != "" {
		places = append(places, &gh.PullRequestComment{Body: &body, SubjectType: new("file")})
	}
	for _, comment := range places {
		comment.CommitID, comment.Path = &at.Commit, &at.Path
		if _, _, err := c.api.PullRequests.CreateComment(ctx, c.owner, c.name, number, comment); !outsideDiff(err) {
			return err
		}
	}
	return forge.ErrNoPlace
}

var aboutPlace = lazy.Regexp(`\b(line|start_line|side|path|position|diff|diff_hunk|subject_type)\b`)

// outsideDiff tells a refusal of a comment's place from the other causes of a 422, such as posting too fast.
func outsideDiff(err error) bool {
	e, ok := errors.AsType[*forge.Error](err)
	if !ok || e.Status != http.StatusUnprocessableEntity {
		return false
	}
	return len(e.Causes) == 0 || slices.ContainsFunc(e.Causes, aboutPlace().MatchString)
}

// Reword implements [forge.Writer].
func (c *Client) Reword(ctx context.Context, p forge.Post, body string) (err error) {
	if ctx = forge.Repeatable(ctx); p.Position != nil {
		_, _, err = c.api.PullRequests.EditComment(ctx, c.owner, c.name, p.ID, &gh.PullRequestComment{Body: &body})
	} else {
		_, _, err = c.api.Issues.EditComment(ctx, c.owner, c.name, p.ID, &gh.IssueComment{Body: &body})
	}
	return forge.Wrap(err, "edit a comment")
}

// Resolve implements [forge.Writer]. Only GraphQL can, and it takes contents: write.
func (c *Client) Resolve(ctx context.Context, p forge.Post, resolved bool) error {
	thread, now, err := c.thread(ctx, p)
	if err == nil && now != resolved {
		verb := "unresolve"
		if resolved {
			verb = "resolve"
		}
		mutation := `mutation($id: ID!) { ` + verb + `ReviewThread(input: {threadId: $id}) { thread { isResolved } } }`
		_, err = forge.Query[struct{}](ctx, c.graph, mutation, map[string]string{"id": thread})
	}
	return forge.Wrap(err, "resolve or reopen a thread")
}

// thread finds the thread that a comment starts. A comment does not name it.
func (c *Client) thread(ctx context.Context, p forge.Post) (id string, resolved bool, _ error) {
	const query = `query($owner: String!, $name: String!, $number: Int!, $after: String) {
		repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
			pageInfo { hasNextPage endCursor } nodes { id isResolved comments(first: 1) { nodes { id } } } } } } }`
	type threads struct {
		PageInfo struct {
			HasNextPage bool
			EndCursor   string
		}
		Nodes []struct {
			ID         string
			IsResolved bool
			Comments   struct{ Nodes []struct{ ID string } }
		}
	}
	variables := struct {
		Owner  string `json:"owner"`
		Name   string `json:"name"`
		Number int    `json:"number"`
		After  string `json:"after,omitempty"`
	}{Owner: c.owner, Name: c.name, Number: p.Number}
	for {
		data, err := forge.Query[struct {
			Repository struct {
				PullRequest struct{ ReviewThreads threads }
			}
		}](ctx, c.graph, query, variables)
		if err != nil {
			return "", false, err
		}
		page := data.Repository.PullRequest.ReviewThreads
		for _, t := range page.Nodes {
			if len(t.Comments.Nodes) > 0 && t.Comments.Nodes[0].ID == p.Node {
				return t.ID, t.IsResolved, nil
			}
		}
		if !page.PageInfo.HasNextPage || page.PageInfo.EndCursor == variables.After {
			return "", false, errors.New("no such thread")
		}
		variables.After = page.PageInfo.EndCursor
	}
}

// HasLabel implements [forge.Writer].
func (c *Client) HasLabel(ctx context.Context, name string) (bool, error) {
	labels, err := all(func(page gh.ListOptions) ([]*gh.Label, *gh.Response, error) {
		return c.api.Issues.ListLabels(ctx, c.owner, c.name, &page)
	})
	return slices.ContainsFunc(labels, func(l *gh.Label) bool { return l.GetName() == name }), forge.Wrap(err, "list labels")
}

// AddLabel implements [forge.Writer].
func (c *Client) AddLabel(ctx context.Context, number int, name string) error {
	_, _, err := c.api.Issues.AddLabelsToIssue(forge.Repeatable(ctx), c.owner, c.name, number, []string{name})
	return forge.Wrap(err, fmt.Sprintf("label #%d", number))
}

// Create implements [forge.Writer].
func (c *Client) Create(ctx context.Context, p forge.Proposal) (*forge.MergeRequest, error) {
	pull, _, err := c.api.PullRequests.Create(ctx, c.owner, c.name, &gh.NewPullRequest{Title: &p.Title, Body: &p.Description, Head: &p.Branch, Base: &p.Target})
	if err != nil {
		return nil, forge.Wrap(err, "open a pull request")
	}
	return new(MergeRequest(pull)), nil
}

// Update implements [forge.Writer].
func (c *Client) Update(ctx context.Context, number int, p forge.Proposal) (*forge.MergeRequest, error) {
	return c.update(ctx, number, &gh.PullRequest{Title: &p.Title, Body: &p.Description})
}

// Close implements [forge.Writer].
func (c *Client) Close(ctx context.Context, number int) error {
	_, err := c.update(ctx, number, &gh.PullRequest{State: new("closed")})
	return err
}

func (c *Client) update(ctx context.Context, number int, with *gh.PullRequest) (*forge.MergeRequest, error) {
	pull, _, err := c.api.PullRequests.Edit(forge.Repeatable(ctx), c.owner, c.name, number, with)
	if err != nil {
		return nil, forge.Wrap(err, fmt.Sprintf("update #%d", number))
	}
	return new(MergeRequest(pull)), nil
}
