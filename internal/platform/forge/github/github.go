// Package github is the [forge.Client] for GitHub, on go-github. Its statuses also suit Gitea.
package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/forge"
)

const (
	perPage        = 100
	maxDescription = 140
)

// A Client talks to one GitHub repository.
type Client struct {
	api         *gh.Client
	graph       forge.Graph
	owner, name string
}

// New returns a client. Without a token it is anonymous.
func New(p forge.Project, access forge.Access) (*Client, error) {
	owner, name, ok := strings.Cut(p.Path, "/")
	if !ok {
		return nil, fmt.Errorf("%q is not a GitHub repository; want OWNER/NAME", p.Path)
	}
	httpClient, err := forge.NewHTTPClient(p.API, access)
	if err != nil {
		return nil, err
	}
	api := gh.NewClient(httpClient)
	if access.Token != "" {
		api = api.WithAuthToken(access.Token)
	}
	// WithEnterpriseURLs would append api/v3/ to a root that is already whole.
	if api.BaseURL, err = url.Parse(strings.TrimRight(p.API, "/") + "/"); err != nil {
		return nil, err
	}
	api.UserAgent = "lore"
	return &Client{api: api, graph: forge.NewGraph(httpClient, p.API, access.Token), owner: owner, name: name}, nil
}

// MergeRequest implements [forge.Client].
func (c *Client) MergeRequest(ctx context.Context, number int) (*forge.MergeRequest, error) {
	p, _, err := c.api.PullRequests.Get(ctx, c.owner, c.name, number)
	if err == nil && p.GetNumber() != number {
		err = errors.New("the reply is not that pull request")
	}
	if err != nil {
		return nil, forge.Wrap(err, fmt.Sprintf("read #%d", number))
	}
	return new(MergeRequest(p)), nil
}

// OpenFrom implements [forge.Client].
func (c *Client) OpenFrom(ctx context.Context, branch string) (*forge.MergeRequest, error) {
	opts := &gh.PullRequestListOptions{State: "open", Head: c.owner + ":" + branch, ListOptions: gh.ListOptions{PerPage: perPage}}
	list, _, err := c.api.PullRequests.List(ctx, c.owner, c.name, opts)
	for _, p := range list {
		if p.GetHead().GetRef() == branch { // Gitea ignores the filter
			return new(MergeRequest(p)), nil
		}
	}
	return nil, forge.Wrap(err, "look for the branch's pull request")
}

// PostStatus implements [forge.Client].
func (c *Client) PostStatus(ctx context.Context, s forge.Status) error {
	status := &gh.RepoStatus{
		State: new(string(s.Outcome)), Context: new(forge.StatusName),
		Description: new(forge.Fit(s.Description, maxDescription)),
	}
	if s.URL != "" {
		status.TargetURL = &s.URL
	}
	_, _, err := c.api.Repositories.CreateStatus(forge.Repeatable(ctx), c.owner, c.name, url.PathEscape(s.SHA), status)
	return forge.Wrap(err, "post to GitHub")
}

// Role implements [forge.Client]. It asks for the permission: author_association
// hides private members and says nothing of access.
func (c *Client) Role(ctx context.Context, u forge.User) (forge.Role, error) {
	if u.Login == "" {
		return forge.NoRole, nil
	}
	level, _, err := c.api.Repositories.GetPermissionLevel(ctx, c.owner, c.name, url.PathEscape(u.Login))
	switch {
	case forge.Refused(err, http.StatusNotFound):
		return forge.NoRole, nil
	case err != nil:
		return forge.NoRole, forge.Wrap(err, "read the permission of "+u.Login)
	case level.GetPermission() == "admin":
		return forge.Admin, nil
	case level.GetRoleName() == "maintain": // permission folds it into write
		return forge.Maintain, nil
	case level.GetPermission() == "write":
		return forge.Write, nil
	case level.GetPermission() == "read":
		return forge.Read, nil
	}
	return forge.NoRole, nil
}

// OwnRole implements [forge.Client]. GitHub does not say for a job's token.
func (c *Client) OwnRole(ctx context.Context) (forge.Role, bool, error) {
	repository, _, err := c.api.Repositories.Get(ctx, c.owner, c.name)
	switch may := repository.GetPermissions(); {
	case may["admin"]:
		return forge.Admin, true, nil
	case may["maintain"]:
		return forge.Maintain, true, nil
	case may["push"]:
		return forge.Write, true, nil
	case may["pull"]:
		return forge.Read, true, nil
	}
	return forge.NoRole, false, forge.Wrap(err, "read the repository")
}

// MergeRequest converts a pull request, from the API or from an event's payload.
func MergeRequest(p *gh.PullRequest) forge.MergeRequest {
	m := forge.MergeRequest{
		Number: p.GetNumber(), URL: p.GetHTMLURL(), Title: p.GetTitle(), Description: p.GetBody(), Draft: p.GetDraft(),
		Author: user(p.GetUser()), State: forge.Open,
		SourceBranch: p.GetHead().GetRef(), TargetBranch: p.GetBase().GetRef(),
		HeadSHA: p.GetHead().GetSHA(), BaseSHA: p.GetBase().GetSHA(),
		CreatedAt: p.GetCreatedAt().UTC(), UpdatedAt: p.GetUpdatedAt().UTC(), MergedAt: p.GetMergedAt().UTC(),
	}
	for _, l := range p.Labels {
		m.Labels = append(m.Labels, l.GetName())
	}
	if !m.MergedAt.IsZero() {
		m.State = forge.Merged
	} else if p.GetState() == "closed" {
		m.State = forge.Closed
	}
	return m
}

func user(u *gh.User) forge.User {
	if u.GetLogin() == "ghost" { // the heir of every deleted account
		return forge.User{}
	}
	login := u.GetLogin()
	// Older bots are plain accounts, known only by their names.
	bot := u.GetType() == "Bot" || strings.HasSuffix(login, "[bot]") || strings.HasSuffix(login, "-bot") || strings.HasSuffix(login, "-robot")
	return forge.User{ID: u.GetID(), Login: login, Bot: bot}
}
