package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/forge"
)

// all reads every page of a listing.
func all[T any](list func(gh.ListOptions) ([]*T, *gh.Response, error)) ([]*T, error) {
	return forge.All(func(page int) ([]*T, int, error) {
		items, resp, err := list(gh.ListOptions{PerPage: perPage, Page: page})
		if err != nil {
			return nil, 0, err
		}
		return items, resp.NextPage, nil
	})
}

// An actor is an account as GraphQL names it: a bot's login lacks the "[bot]" that REST adds.
type actor struct {
	Login string
	Type  string `json:"__typename"`
}

func (a *actor) user() forge.User {
	switch {
	case a == nil:
		return forge.User{}
	case a.Type == "Bot":
		return forge.User{Login: strings.TrimSuffix(a.Login, "[bot]") + "[bot]", Bot: true}
	}
	return forge.User{Login: a.Login}
}

// Self implements [forge.Recorder].
func (c *Client) Self(ctx context.Context) (forge.User, error) {
	u, _, err := c.api.Users.Get(ctx, "")
	self := user(u)
	// Only an app's token, such as a job's, may not ask REST.
	if forge.Refused(err, http.StatusForbidden) {
		var data struct{ Viewer actor }
		data, err = forge.Query[struct{ Viewer actor }](ctx, c.graph, `query { viewer { login } }`, struct{}{})
		if data.Viewer.Type = "Bot"; data.Viewer.Login != "" {
			self = data.Viewer.user()
		}
	}
	if err == nil && self.Login == "" {
		err = errors.New("the reply names nobody")
	}
	return self, forge.Wrap(err, "ask whose token this is")
}

// Posts implements [forge.Recorder]: the conversation, the threads on the diff and the summaries of reviews.
func (c *Client) Posts(ctx context.Context, m *forge.MergeRequest) ([]forge.Post, error) {
	var posts []forge.Post
	add := func(comment forge.Comment, node string, reactions *gh.Reactions) {
		posts = append(posts, forge.Post{
			Comment: comment, Node: node, Untouched: comment.UpdatedAt.Equal(comment.CreatedAt),
			Unopposed: reactions != nil && reactions.GetMinusOne() == 0,
		})
	}
	operation := fmt.Sprintf("list comments on #%d", m.Number)
	plain, err := all(func(page gh.ListOptions) ([]*gh.IssueComment, *gh.Response, error) {
		return c.api.Issues.ListComments(ctx, c.owner, c.name, m.Number, &gh.IssueListCommentsOptions{ListOptions: page})
	})
	if err != nil {
		return nil, forge.Wrap(err, operation)
	}
	for _, p := range plain {
		add(issueComment(p), p.GetNodeID(), p.Reactions)
	}
	inline, err := all(func(page gh.ListOptions) ([]*gh.PullRequestComment, *gh.Response, error) {
		return c.api.PullRequests.ListComments(ctx, c.owner, c.name, m.Number, &gh.PullRequestListCommentsOptions{ListOptions: page})
	})
	if err != nil {
		return nil, forge.Wrap(err, operation)
	}
	for _, p := range inline {
		add(inlineComment(p), p.GetNodeID(), p.Reactions)
	}
	reviews, err := c.reviews(ctx, m.Number)
	return append(posts, reviews...), err
}

// reviews returns the summaries of reviews. REST does not say whether one was edited.
func (c *Client) reviews(ctx context.Context, number int) ([]forge.Post, error) {
	reviews, err := all(func(page gh.ListOptions) ([]*gh.PullRequestReview, *gh.Response, error) {
		return c.api.PullRequests.ListReviews(ctx, c.owner, c.name, number, &page)
	})
	var posts []forge.Post
	for _, r := range reviews {
		if r.GetBody() != "" && r.GetState() != "PENDING" {
			at := r.GetSubmittedAt().UTC()
			posts = append(posts, forge.Post{Node: r.GetNodeID(), Unopposed: true, Comment: forge.Comment{
				ID: r.GetID(), Number: number, Thread: fmt.Sprintf("reviewed-%d", r.GetID()), Author: user(r.GetUser()),
				Body: r.GetBody(), URL: r.GetHTMLURL(), CreatedAt: at, UpdatedAt: at,
			}})
		}
	}
	return posts, forge.Wrap(err, fmt.Sprintf("list reviews of #%d", number))
}

// edited is what GraphQL knows of the edits to a comment or to a pull request's description.
type edited struct {
	LastEditedAt     *time.Time
	Editor           *actor
	UserContentEdits struct{ Nodes []struct{ Editor *actor } }
}

func (c *Client) edited(ctx context.Context, node string) (edited, error) {
	const query = `query($id: ID!) { node(id: $id) { ... on Comment {
		lastEditedAt editor { __typename login } userContentEdits(first: 100) { nodes { editor { __typename login } } } } } }`
	data, err := forge.Query[struct{ Node *edited }](ctx, c.graph, query, map[string]string{"id": node})
	if err == nil && data.Node == nil {
		err = errors.New("no such comment")
	}
	if err != nil {
		return edited{}, err
	}
	return *data.Node, nil
}

// Editors implements [forge.Recorder].
func (c *Client) Editors(ctx context.Context, p forge.Post) ([]forge.User, error) {
	if p.Untouched {
		return nil, nil
	}
	e, err := c.edited(ctx, p.Node)
	if e.LastEditedAt == nil {
		return nil, forge.Wrap(err, "ask who edited a comment")
	}
	editors := []forge.User{e.Editor.user()}
	for _, edit := range e.UserContentEdits.Nodes {
		if u := edit.Editor.user(); !slices.Contains(editors, u) {
			editors = append(editors, u)
		}
	}
	return editors, nil
}

// ThumbsDown implements [forge.Recorder].
func (c *Client) ThumbsDown(ctx context.Context, p forge.Post) ([]forge.Reaction, error) {
	if p.Unopposed || p.Position == nil {
		return nil, nil
	}
	type reaction struct { // go-github's has no time
		User      *gh.User
		CreatedAt time.Time `json:"created_at"`
	}
	list, err := all(func(page gh.ListOptions) ([]*reaction, *gh.Response, error) {
		return get[reaction](ctx, c, fmt.Sprintf("repos/%s/%s/pulls/comments/%d/reactions?content=-1&per_page=%d&page=%d", c.owner, c.name, p.ID, perPage, page.Page))
	})
	var reactions []forge.Reaction
	for _, r := range list {
		reactions = append(reactions, forge.Reaction{By: user(r.User), At: r.CreatedAt.UTC()})
	}
	return reactions, forge.Wrap(err, "list reactions")
}

// get reads one page of a listing that go-github has no call for.
func get[T any](ctx context.Context, c *Client, path string) (list []*T, _ *gh.Response, _ error) {
	req, err := c.api.NewRequest(http.MethodGet, path, nil)
	if err != nil {
		return nil, nil, err
	}
	resp, err := c.api.Do(ctx, req, &list)
	return list, resp, err
}

// maxPushes bounds the record of a long-lived branch. The newest come first.
const maxPushes = 1000

// Pushes implements [forge.Recorder] with the activity of the source branch, in
// the fork if it is in one. A pull request's own timeline dates ordinary pushes
// by their commits, and the author sets those dates.
// https://docs.github.com/rest/repos/repos#list-repository-activities
func (c *Client) Pushes(ctx context.Context, m *forge.MergeRequest) ([]forge.Push, error) {
	operation := fmt.Sprintf("list pushes to #%d", m.Number)
	p, _, err := c.api.PullRequests.Get(ctx, c.owner, c.name, m.Number)
	if err != nil {
		return nil, forge.Wrap(err, operation)
	}
	owner, name, ok := strings.Cut(p.GetHead().GetRepo().GetFullName(), "/")
	if !ok {
		return nil, forge.Wrap(errors.New("its fork has been deleted"), operation)
	}
	type activity struct {
		After     string
		Timestamp time.Time
	}
	query := url.Values{"ref": {"refs/heads/" + p.GetHead().GetRef()}, "per_page": {fmt.Sprint(perPage)}}
	var pushes []forge.Push
	for range maxPushes / perPage {
		list, resp, err := get[activity](ctx, c, fmt.Sprintf("repos/%s/%s/activity?%s", url.PathEscape(owner), url.PathEscape(name), query.Encode()))
		if err != nil {
			return nil, forge.Wrap(err, operation)
		}
		for _, a := range list {
			if a != nil && strings.Trim(a.After, "0") != "" { // all zeros for the branch's deletion
				pushes = append(pushes, forge.Push{SHA: a.After, At: a.Timestamp.UTC()})
			}
		}
		if resp.After == "" {
			break
		}
		query.Set("after", resp.After)
	}
	return pushes, nil
}

// Edits implements [forge.Recorder]. Of a description it returns only the last edit.
func (c *Client) Edits(ctx context.Context, m *forge.MergeRequest, part forge.Part) ([]forge.Edit, error) {
	operation := fmt.Sprintf("list edits to the %s of #%d", part, m.Number)
	if part == forge.Description {
		p, _, err := c.api.PullRequests.Get(ctx, c.owner, c.name, m.Number)
		if err != nil {
			return nil, forge.Wrap(err, operation)
		}
		e, err := c.edited(ctx, p.GetNodeID())
		if e.LastEditedAt == nil {
			return nil, forge.Wrap(err, operation)
		}
		return []forge.Edit{{At: e.LastEditedAt.UTC()}}, nil
	}
	events, err := all(func(page gh.ListOptions) ([]*gh.IssueEvent, *gh.Response, error) {
		return c.api.Issues.ListIssueEvents(ctx, c.owner, c.name, m.Number, &page)
	})
	var edits []forge.Edit
	for _, e := range events {
		switch at := e.GetCreatedAt().UTC(); {
		case part == forge.Title && e.GetEvent() == "renamed":
			edits = append(edits, forge.Edit{At: at, From: e.GetRename().GetFrom(), To: e.GetRename().GetTo()})
		case part == forge.Labels && e.GetEvent() == "labeled":
			edits = append(edits, forge.Edit{At: at, To: e.GetLabel().GetName()})
		case part == forge.Labels && e.GetEvent() == "unlabeled":
			edits = append(edits, forge.Edit{At: at, From: e.GetLabel().GetName()})
		}
	}
	slices.SortStableFunc(edits, func(a, b forge.Edit) int { return a.At.Compare(b.At) })
	return edits, forge.Wrap(err, operation)
}
