package github

import (
	"context"
	"fmt"
	"net/http"
	"time"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/forge"
)

const smallPage = 20

// inlineComments reads a page of the repository's review comments. On a large repository GitHub can run out of
// time for that listing. The rest of the pass then takes smaller pages, and failing that goes by pull request.
func (c *Client) inlineComments(ctx context.Context, at *place, page *forge.Page) (bool, error) {
	if at.ByPull != nil {
		return c.inlineByPull(ctx, at, page)
	}
	opts := &gh.PullRequestListCommentsOptions{Sort: "updated", Direction: "asc", Since: at.Inline.From(), ListOptions: gh.ListOptions{PerPage: perPage, Page: at.Inline.Page}}
	if at.SmallPages {
		opts.PerPage = smallPage
	}
	list, resp, err := c.api.PullRequests.ListComments(ctx, c.owner, c.name, 0, opts)
	tooSlow := forge.Refused(err, http.StatusBadGateway, http.StatusGatewayTimeout)
	switch {
	case tooSlow && at.SmallPages:
		at.SmallPages, at.ByPull = false, &descent{Floor: at.Inline.From()}
		return false, nil
	case tooSlow:
		at.SmallPages, at.Inline.Page = true, 0 // A page's number means nothing at another size.
		return false, nil
	case err != nil:
		return false, forge.Wrap(err, "list review comments")
	}
	var newest time.Time
	for _, comment := range list {
		page.Comments, newest = append(page.Comments, inlineComment(comment)), comment.GetUpdatedAt().UTC()
	}
	more := resp.NextPage != 0
	at.Inline.Advance(newest, more)
	at.SmallPages = at.SmallPages && more
	return !more, nil
}

// inlineByPull reads the review comments of a few pull requests, the last updated first.
func (c *Client) inlineByPull(ctx context.Context, at *place, page *forge.Page) (bool, error) {
	opts := &gh.PullRequestListOptions{State: "all", Sort: "updated", Direction: "desc", ListOptions: gh.ListOptions{PerPage: smallPage, Page: at.ByPull.Page}}
	list, resp, err := c.api.PullRequests.List(ctx, c.owner, c.name, opts)
	if err != nil {
		return false, forge.Wrap(err, "list pull requests")
	}
	var dates []time.Time
	for _, p := range list {
		updated := p.GetUpdatedAt().UTC()
		dates = append(dates, updated)
		if updated.Before(at.ByPull.Floor) {
			break
		}
		comments, err := all(func(page gh.ListOptions) ([]*gh.PullRequestComment, *gh.Response, error) {
			return c.api.PullRequests.ListComments(ctx, c.owner, c.name, p.GetNumber(), &gh.PullRequestListCommentsOptions{ListOptions: page})
		})
		if err != nil {
			return false, forge.Wrap(err, fmt.Sprintf("list review comments of #%d", p.GetNumber()))
		}
		for _, comment := range comments {
			page.Comments = append(page.Comments, inlineComment(comment))
		}
	}
	done := at.ByPull.advance(dates, resp.NextPage != 0)
	if done {
		at.Inline, at.ByPull = forge.Mark{Since: at.ByPull.Floor}, nil
	}
	return done, nil
}
