package gitlab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	gl "gitlab.com/gitlab-org/api/client-go"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
)

// Say implements [forge.Writer].
func (c *Client) Say(ctx context.Context, m *forge.MergeRequest, d forge.Draft) (err error) {
	number, with := int64(m.Number), gl.WithContext(ctx)
	switch {
	case d.ReplyTo != nil:
		_, _, err = c.api.Discussions.AddMergeRequestDiscussionNote(c.project, number, d.ReplyTo.Thread, &gl.AddMergeRequestDiscussionNoteOptions{Body: &d.Body}, with)
	case d.Thread != nil:
		if err = c.onLine(ctx, m.Number, d.Body, *d.Thread); errors.Is(err, forge.ErrNoPlace) {
			_, _, err = c.api.Discussions.CreateMergeRequestDiscussion(c.project, number, &gl.CreateMergeRequestDiscussionOptions{Body: &d.Body}, with)
		}
	default:
		_, _, err = c.api.Notes.CreateMergeRequestNote(c.project, number, &gl.CreateMergeRequestNoteOptions{Body: &d.Body}, with)
	}
	return forge.Wrap(err, fmt.Sprintf("comment on !%d", m.Number))
}

func (c *Client) onLine(ctx context.Context, number int, body string, at forge.Anchor) error {
	if at.Line == 0 {
		return forge.ErrNoPlace
	}
	versions, err := c.versions(ctx, number)
	i := slices.IndexFunc(versions, func(v *gl.MergeRequestDiffVersion) bool { return v.HeadCommitSHA == at.Commit })
	if i < 0 {
		return cmp.Or(err, forge.ErrNoPlace)
	}
	position := &gl.PositionOptions{
		BaseSHA: &versions[i].BaseCommitSHA, StartSHA: &versions[i].StartCommitSHA, HeadSHA: &at.Commit, PositionType: new("text"),
		NewPath: &at.Path, OldPath: new(cmp.Or(at.OldPath, at.Path)), NewLine: new(int64(at.Line)),
	}
	if at.OldLine != 0 {
		position.OldLine = new(int64(at.OldLine))
	}
	if at.Suggestion != "" {
		body += "\n\n" + escape.Fence(fmt.Sprintf("suggestion:-0+%d", at.EndLine-at.Line), at.Suggestion)
	}
	opts := &gl.CreateMergeRequestDiscussionOptions{Body: &body, Position: position}
	_, _, err = c.api.Discussions.CreateMergeRequestDiscussion(c.project, int64(number), opts, gl.WithContext(ctx))
	if forge.Refused(err, http.StatusBadRequest) {
		return forge.ErrNoPlace
	}
	return err
}

// Reword implements [forge.Writer].
func (c *Client) Reword(ctx context.Context, p forge.Post, body string) error {
	_, _, err := c.api.Notes.UpdateMergeRequestNote(c.project, int64(p.Number), p.ID, &gl.UpdateMergeRequestNoteOptions{Body: &body}, gl.WithContext(forge.Repeatable(ctx)))
	return forge.Wrap(err, "edit a comment")
}

// Resolve implements [forge.Writer].
func (c *Client) Resolve(ctx context.Context, p forge.Post, resolved bool) error {
	opts := &gl.ResolveMergeRequestDiscussionOptions{Resolved: &resolved}
	_, _, err := c.api.Discussions.ResolveMergeRequestDiscussion(c.project, int64(p.Number), p.Thread, opts, gl.WithContext(forge.Repeatable(ctx)))
	return forge.Wrap(err, "resolve or reopen a thread")
}

// HasLabel implements [forge.Writer]. The labels of the project's groups count.
func (c *Client) HasLabel(ctx context.Context, name string) (bool, error) {
	labels, err := all(func(page gl.ListOptions) ([]*gl.Label, *gl.Response, error) {
		return c.api.Labels.ListLabels(c.project, &gl.ListLabelsOptions{ListOptions: page, Search: &name, IncludeAncestorGroups: new(true)}, gl.WithContext(ctx))
	})
	return slices.ContainsFunc(labels, func(l *gl.Label) bool { return l.Name == name }), forge.Wrap(err, "list labels")
}

// AddLabel implements [forge.Writer].
func (c *Client) AddLabel(ctx context.Context, number int, name string) error {
	_, err := c.update(ctx, number, &gl.UpdateMergeRequestOptions{AddLabels: &gl.LabelOptions{name}})
	return err
}

// Create implements [forge.Writer].
func (c *Client) Create(ctx context.Context, p forge.Proposal) (*forge.MergeRequest, error) {
	opts := &gl.CreateMergeRequestOptions{
		Title: &p.Title, Description: &p.Description, SourceBranch: &p.Branch, TargetBranch: &p.Target, RemoveSourceBranch: new(true),
	}
	m, _, err := c.api.MergeRequests.CreateMergeRequest(c.project, opts, gl.WithContext(ctx))
	return written(m, err, "open a merge request")
}

// Update implements [forge.Writer].
func (c *Client) Update(ctx context.Context, number int, p forge.Proposal) (*forge.MergeRequest, error) {
	return c.update(ctx, number, &gl.UpdateMergeRequestOptions{Title: &p.Title, Description: &p.Description})
}

// Close implements [forge.Writer].
func (c *Client) Close(ctx context.Context, number int) error {
	_, err := c.update(ctx, number, &gl.UpdateMergeRequestOptions{StateEvent: new("close")})
	return err
}

func (c *Client) update(ctx context.Context, number int, opts *gl.UpdateMergeRequestOptions) (*forge.MergeRequest, error) {
	m, _, err := c.api.MergeRequests.UpdateMergeRequest(c.project, int64(number), opts, gl.WithContext(forge.Repeatable(ctx)))
	return written(m, err, fmt.Sprintf("update !%d", number))
}

func written(m *gl.MergeRequest, err error, operation string) (*forge.MergeRequest, error) {
	if err == nil && (m == nil || m.IID == 0) {
		err = errors.New("the reply is not a merge request")
	}
	if err != nil {
		return nil, forge.Wrap(err, operation)
	}
	return new(mergeRequest(&m.BasicMergeRequest)), nil
}
