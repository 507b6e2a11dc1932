package gitlab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	gl "gitlab.com/gitlab-org/api/client-go"

	"github.com/lore/lore/internal/platform/forge"
)

// all reads every page of a listing. A short page is not the last: GitLab pages first and then drops what the token may not read.
func all[T any](list func(gl.ListOptions) ([]*T, *gl.Response, error)) ([]*T, error) {
	return forge.All(func(page int) ([]*T, int, error) {
		items, resp, err := list(gl.ListOptions{PerPage: perPage, Page: int64(page)})
		if err != nil {
			return nil, 0, err
		}
		return items, int(resp.NextPage), nil
	})
}

// Self implements [forge.Recorder].
func (c *Client) Self(ctx context.Context) (forge.User, error) {
	u, _, err := c.api.Users.CurrentUser(gl.WithContext(ctx))
	if err == nil && (u == nil || u.Username == "") {
		err = errors.New("the reply names nobody")
	}
	if err != nil {
		return forge.User{}, forge.Wrap(err, "ask whose token this is")
	}
	return user(u.ID, u.Username), nil
}

// Posts implements [forge.Recorder].
func (c *Client) Posts(ctx context.Context, m *forge.MergeRequest) ([]forge.Post, error) {
	page, err := c.Remainder(ctx, m)
	if err != nil {
		return nil, err
	}
	var posts []forge.Post
	for _, comment := range page.Comments {
		posts = append(posts, forge.Post{
			Comment: comment, Node: fmt.Sprintf("gid://gitlab/Note/%d", comment.ID),
			Untouched: comment.UpdatedAt.Equal(comment.CreatedAt),
		})
	}
	return posts, nil
}

// Editors implements [forge.Recorder]. REST has only updated_at, which resolving a thread or a reaction moves too.
func (c *Client) Editors(ctx context.Context, p forge.Post) ([]forge.User, error) {
	if p.Untouched {
		return nil, nil
	}
	const query = `query($id: NoteID!) { note(id: $id) { lastEditedAt lastEditedBy { username } } }`
	data, err := forge.Query[struct {
		Note *struct {
			LastEditedAt *time.Time
			LastEditedBy *struct{ Username string }
		}
	}](ctx, c.graph, query, map[string]string{"id": p.Node})
	if err == nil && data.Note == nil {
		err = errors.New("no such note")
	}
	if err != nil || data.Note.LastEditedBy == nil {
		return nil, forge.Wrap(err, "ask who edited a comment")
	}
	editor := user(0, data.Note.LastEditedBy.Username)
	// Older servers count a reaction as an update, and then name the ghost user as the editor of a note that has no edit.
	if editor.Login == "" && data.Note.LastEditedAt == nil {
		return nil, nil
	}
	return []forge.User{editor}, nil
}

// ThumbsDown implements [forge.Recorder].
func (c *Client) ThumbsDown(ctx context.Context, p forge.Post) ([]forge.Reaction, error) {
	awards, err := all(func(page gl.ListOptions) ([]*gl.AwardEmoji, *gl.Response, error) {
		return c.api.AwardEmoji.ListMergeRequestAwardEmojiOnNote(c.project, int64(p.Number), p.ID, &gl.ListAwardEmojiOptions{ListOptions: page}, gl.WithContext(ctx))
	})
	var reactions []forge.Reaction
	for _, a := range awards {
		if name, _, _ := strings.Cut(a.Name, "_tone"); name == "thumbsdown" {
			reactions = append(reactions, forge.Reaction{By: user(a.User.ID, a.User.Username), At: instant(a.CreatedAt)})
		}
	}
	return reactions, forge.Wrap(err, "list reactions")
}

// Pushes implements [forge.Recorder] with the merge request's diff versions.
func (c *Client) Pushes(ctx context.Context, m *forge.MergeRequest) ([]forge.Push, error) {
	versions, err := c.versions(ctx, m.Number)
	var pushes []forge.Push
	for _, v := range versions {
		pushes = append(pushes, forge.Push{SHA: v.HeadCommitSHA, Base: v.BaseCommitSHA, At: instant(v.CreatedAt)})
	}
	return pushes, err
}

// versions returns the newest first.
func (c *Client) versions(ctx context.Context, number int) ([]*gl.MergeRequestDiffVersion, error) {
	versions, err := all(func(page gl.ListOptions) ([]*gl.MergeRequestDiffVersion, *gl.Response, error) {
		return c.api.MergeRequests.GetMergeRequestDiffVersions(c.project, int64(number), &gl.GetMergeRequestDiffVersionsOptions{ListOptions: page}, gl.WithContext(ctx))
	})
	return versions, forge.Wrap(err, fmt.Sprintf("list versions of !%d", number))
}

// Edits implements [forge.Recorder].
func (c *Client) Edits(ctx context.Context, m *forge.MergeRequest, part forge.Part) (edits []forge.Edit, err error) {
	if part == forge.Labels {
		edits, err = c.labelEdits(ctx, m.Number)
	} else {
		edits, err = c.textEdits(ctx, m.Number, part)
	}
	slices.SortStableFunc(edits, func(a, b forge.Edit) int { return a.At.Compare(b.At) })
	return edits, forge.Wrap(err, fmt.Sprintf("list edits to the %s of !%d", part, m.Number))
}

func (c *Client) textEdits(ctx context.Context, number int, part forge.Part) ([]forge.Edit, error) {
	discussions, err := c.discussions(ctx, number)
	var edits []forge.Edit
	for _, d := range discussions {
		for _, n := range d.Notes {
			if n == nil || !n.System {
				continue
			}
			from, to, renamed := parseRename(n.Body)
			if part == forge.Title && renamed || part == forge.Description && n.Body == "changed the description" {
				edits = append(edits, forge.Edit{At: instant(n.CreatedAt), From: from, To: to})
			}
		}
	}
	return edits, err
}

func (c *Client) labelEdits(ctx context.Context, number int) ([]forge.Edit, error) {
	events, err := all(func(page gl.ListOptions) ([]*gl.LabelEvent, *gl.Response, error) {
		return c.api.ResourceLabelEvents.ListMergeRequestsLabelEvents(c.project, int64(number), &gl.ListLabelEventsOptions{ListOptions: page}, gl.WithContext(ctx))
	})
	var edits []forge.Edit
	for _, e := range events {
		edit := forge.Edit{At: instant(e.CreatedAt), To: e.Label.Name}
		if e.Action == "remove" {
			edit.From, edit.To = edit.To, ""
		}
		edits = append(edits, edit)
	}
	return edits, err
}
