// Package gitlab is the [forge.Client] for GitLab, on client-go.
package gitlab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	gl "gitlab.com/gitlab-org/api/client-go"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

const (
	perPage      = 100
	maxStatusLen = 255 // for the description and the URL alike
)

// A Client talks to one GitLab project.
type Client struct {
	api     *gl.Client
	graph   forge.Graph
	project string
}

// New returns a client. Without a token it uses the job token, and without that it is anonymous.
func New(p forge.Project, access forge.Access) (*Client, error) {
	httpClient, err := forge.NewHTTPClient(p.API, access)
	if err != nil {
		return nil, err
	}
	var auth gl.AuthSource = gl.Unauthenticated{}
	if access.Token != "" {
		auth = gl.AccessTokenAuthSource{Token: access.Token}
	} else if access.JobToken != "" {
		auth = gl.JobTokenAuthSource{Token: access.JobToken}
	}
	// client-go's own retries would repeat writes, and so double comments.
	api, err := gl.NewAuthSourceClient(auth, gl.WithBaseURL(p.API), gl.WithHTTPClient(httpClient), gl.WithoutRetries(),
		gl.WithUserAgent("lore"), gl.WithURLWarningLogger(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, fmt.Errorf("set up the GitLab client: %w", err)
	}
	return &Client{api: api, graph: forge.NewGraph(httpClient, p.API, access.Token), project: cmp.Or(p.ID, p.Path)}, nil
}

// MergeRequest implements [forge.Client].
func (c *Client) MergeRequest(ctx context.Context, number int) (*forge.MergeRequest, error) {
	m, _, err := c.api.MergeRequests.GetMergeRequest(c.project, int64(number), nil, gl.WithContext(ctx))
	if err == nil && (m == nil || m.IID != int64(number)) {
		err = errors.New("the reply is not that merge request")
	}
	if err != nil {
		return nil, forge.Wrap(err, fmt.Sprintf("read !%d", number))
	}
	out := mergeRequest(&m.BasicMergeRequest)
	out.BaseSHA = m.DiffRefs.BaseSha
	return &out, nil
}

// OpenFrom implements [forge.Client].
func (c *Client) OpenFrom(ctx context.Context, branch string) (*forge.MergeRequest, error) {
	opts := &gl.ListProjectMergeRequestsOptions{State: new("opened"), SourceBranch: &branch, ListOptions: gl.ListOptions{PerPage: perPage}}
	list, _, err := c.api.MergeRequests.ListProjectMergeRequests(c.project, opts, gl.WithContext(ctx))
	for _, m := range list {
		// A fork's branch may have the same name.
		if m != nil && m.SourceBranch == branch && m.SourceProjectID == m.TargetProjectID {
			return new(mergeRequest(m)), nil
		}
	}
	return nil, forge.Wrap(err, "look for the branch's merge request")
}

// PostStatus implements [forge.Client]. It names the pipeline and no ref: a
// merge request's pipeline is not on the branch, so a status sent to the branch
// would start a new, green pipeline that can hide failing tests.
func (c *Client) PostStatus(ctx context.Context, s forge.Status) error {
	if s.Pipeline == 0 {
		return errors.New("CI_PIPELINE_ID is not set")
	}
	opts := &gl.SetCommitStatusOptions{
		State: gl.Failed, Name: new(forge.StatusName), PipelineID: &s.Pipeline,
		Description: new(forge.Fit(s.Description, maxStatusLen)),
	}
	if s.Outcome == forge.Success {
		opts.State = gl.Success
	}
	if s.URL != "" && len(s.URL) <= maxStatusLen {
		opts.TargetURL = &s.URL
	}
	_, _, err := c.api.Commits.SetCommitStatus(cmp.Or(s.Project, c.project), s.SHA, opts, gl.WithContext(forge.Repeatable(ctx)))
	// This 404 is not about the token, as the others are.
	if e, ok := errors.AsType[*forge.Error](err); ok && e.Status == http.StatusNotFound && strings.Contains(e.Message, "Pipeline") {
		err = fmt.Errorf("it has no pipeline %d for this commit that takes a status", s.Pipeline)
	}
	return forge.Wrap(err, "post to GitLab")
}

// Role implements [forge.Client]. It counts inherited and invited members.
func (c *Client) Role(ctx context.Context, u forge.User) (forge.Role, error) {
	if u.ID == 0 {
		return forge.NoRole, nil
	}
	m, _, err := c.api.ProjectMembers.GetInheritedProjectMember(c.project, u.ID, gl.WithContext(ctx))
	switch {
	case forge.Refused(err, http.StatusNotFound):
		return forge.NoRole, nil
	case err != nil || m == nil:
		return forge.NoRole, forge.Wrap(err, "read the role of "+u.Login)
	}
	return roleOf(m.AccessLevel), nil
}

// OwnRole implements [forge.Client].
func (c *Client) OwnRole(ctx context.Context) (forge.Role, bool, error) {
	p, _, err := c.api.Projects.GetProject(c.project, nil, gl.WithContext(ctx))
	if err != nil || p == nil || p.Permissions == nil {
		return forge.NoRole, false, forge.Wrap(err, "read the project")
	}
	var level gl.AccessLevelValue
	if direct := p.Permissions.ProjectAccess; direct != nil {
		level = direct.AccessLevel
	}
	if group := p.Permissions.GroupAccess; group != nil {
		level = max(level, group.AccessLevel)
	}
	// Access through a shared group is in neither field.
	return roleOf(level), level > gl.NoPermissions, nil
}

func roleOf(level gl.AccessLevelValue) forge.Role {
	switch {
	case level >= gl.OwnerPermissions:
		return forge.Admin
	case level >= gl.MaintainerPermissions:
		return forge.Maintain
	case level >= gl.DeveloperPermissions:
		return forge.Write
	}
	return forge.Read
}

func mergeRequest(m *gl.BasicMergeRequest) forge.MergeRequest {
	out := forge.MergeRequest{
		Number: int(m.IID), URL: m.WebURL, Title: m.Title, Description: m.Description, Draft: m.Draft, Labels: m.Labels,
		SourceBranch: m.SourceBranch, TargetBranch: m.TargetBranch, HeadSHA: m.SHA,
		MergeSHA: cmp.Or(m.MergeCommitSHA, m.SquashCommitSHA), State: forge.Open,
		CreatedAt: instant(m.CreatedAt), UpdatedAt: instant(m.UpdatedAt), MergedAt: instant(m.MergedAt),
	}
	if m.Author != nil {
		out.Author = user(m.Author.ID, m.Author.Username)
	}
	if s := forge.State(m.State); s == forge.Merged || s == forge.Closed {
		out.State = s
	}
	return out
}

// Notes do not say whether their author is a bot, but tokens' users and service accounts have set names.
var botName = lazy.Regexp(`(?i)^((project|group)_\d+_bot|service_account_)|(^|[-_.])bot\d*$`)

func user(id int64, login string) forge.User {
	if login == "ghost" { // the heir of every deleted account
		return forge.User{}
	}
	return forge.User{ID: id, Login: login, Bot: botName().MatchString(login)}
}

func instant(t *time.Time) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.UTC()
}
