package mine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/unidiff"
)

const (
	roleLifetime = 30 * 24 * time.Hour
	maxBroken    = 3 // changes in a row that the forge fails on, before it counts as down
)

// assemble turns the closed merge requests that the history lacks, or has in an older state, into changes.
func (m *miner) assemble(ctx context.Context) error {
	due := m.due()
	m.progress.begin("reading reviews", "changes", len(due))
	var broken []error
	inARow := 0
	for _, request := range due {
		c, err := m.change(ctx, request)
		m.progress.step()
		if e, ok := errors.AsType[*forge.Error](err); ok && e.Status >= http.StatusInternalServerError && inARow < maxBroken {
			// One change that the forge cannot serve must not keep out all the older ones.
			broken, inARow = append(broken, err), inARow+1
			continue
		}
		inARow = 0
		switch {
		case forge.Refused(err, http.StatusNotFound):
			m.notef("%s is left out: the forge no longer has it", m.Project.Kind.Ref(request.Number))
			continue
		case err != nil:
			return err
		}
		if err := history.Write(io.Discard, c); err != nil {
			m.notef("left out: %v", err)
			continue
		}
		if _, had := m.changes[c.Number]; had {
			m.summary.Updated++
		} else {
			m.summary.Added++
		}
		m.changes[c.Number], m.dirty = c, true
	}
	if len(broken) > 0 {
		return fmt.Errorf("the forge failed on %d of %d changes: %w", len(broken), len(due), broken[0])
	}
	return nil
}

// due lists the merge requests to assemble, newest first: those matter most if the run is cut short.
func (m *miner) due() []forge.MergeRequest {
	closed := slices.DeleteFunc(slices.Collect(maps.Values(m.journal.requests)), func(r forge.MergeRequest) bool {
		return r.State == forge.Open || r.CreatedAt.Before(m.Since)
	})
	slices.SortFunc(closed, func(a, b forge.MergeRequest) int {
		return cmp.Or(b.UpdatedAt.Compare(a.UpdatedAt), cmp.Compare(b.Number, a.Number))
	})
	m.summarised = map[int]bool{}
	var due []forge.MergeRequest
	for i, r := range closed {
		m.summarised[r.Number] = i < m.Reviews
		// Editing a comment does not always count as an update of its pull request.
		for _, c := range m.journal.comments[r.Number] {
			if c.UpdatedAt.After(r.UpdatedAt) {
				r.UpdatedAt = c.UpdatedAt
			}
		}
		old, had := m.changes[r.Number]
		_, reviewed := m.journal.remainders[r.Number]
		if !had || r.UpdatedAt.After(old.UpdatedAt) || m.summarised[r.Number] && !reviewed {
			due = append(due, r)
		}
	}
	slices.SortFunc(due, func(a, b forge.MergeRequest) int { return cmp.Compare(b.Number, a.Number) })
	return due
}

func (m *miner) change(ctx context.Context, r forge.MergeRequest) (history.Change, error) {
	rest, err := m.remainder(ctx, r)
	if err != nil {
		return history.Change{}, err
	}
	c := history.Change{
		Forge: string(m.Project.Kind), Repo: m.Project.Path, Number: r.Number, URL: r.URL,
		Title: r.Title, Description: r.Description, Author: r.Author.Login, Labels: append([]string{}, r.Labels...),
		State: history.State(r.State), CreatedAt: r.CreatedAt, UpdatedAt: r.UpdatedAt, MergedAt: r.MergedAt,
		BaseSHA: cmp.Or(r.BaseSHA, rest.BaseSHA), HeadSHA: r.HeadSHA,
	}
	renames := slices.AppendSeq(slices.Clone(rest.Renames), maps.Values(m.journal.renames[r.Number]))
	slices.SortFunc(renames, func(a, b forge.Rename) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID)) })
	for _, e := range renames {
		c.TitleEdits = append(c.TitleEdits, history.TitleEdit{At: e.At, By: e.By.Login, From: e.From, To: e.To})
	}

	comments := slices.AppendSeq(slices.Clone(rest.Comments), maps.Values(m.journal.comments[r.Number]))
	slices.SortFunc(comments, func(a, b forge.Comment) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Thread, b.Thread))
	})
	index := map[string]int{}
	for _, comment := range comments {
		role, err := m.role(ctx, comment.Author)
		if err != nil {
			return c, err
		}
		i, ok := index[comment.Thread]
		if !ok {
			i, c.Threads = len(c.Threads), append(c.Threads, thread(comment))
			index[comment.Thread] = i
		}
		c.Threads[i].Comments = append(c.Threads[i].Comments, history.Comment{
			ID: strconv.FormatInt(comment.ID, 10), Author: comment.Author.Login, Role: role,
			CreatedAt: comment.CreatedAt, Body: comment.Body, URL: comment.URL,
		})
	}
	return c, nil
}

// remainder returns the part of a review that takes requests of its own.
func (m *miner) remainder(ctx context.Context, r forge.MergeRequest) (remainder, error) {
	rest, have := m.journal.remainders[r.Number]
	if have && rest.UpdatedAt.Equal(r.UpdatedAt) || m.Project.Kind == forge.GitHub && !m.summarised[r.Number] {
		return rest, nil
	}
	page, err := m.client.Remainder(ctx, &r)
	if err != nil {
		return rest, err
	}
	rest = remainder{Number: r.Number, UpdatedAt: r.UpdatedAt, Page: *page}
	// GitLab's listing has no base. The clone can usually save the request for it.
	if r.BaseSHA == "" && cienv.IsCommitID(r.MergeSHA) {
		rest.BaseSHA, _ = m.Repo.Resolve(ctx, r.MergeSHA+"^1")
	}
	if r.BaseSHA == "" && rest.BaseSHA == "" {
		full, err := m.client.MergeRequest(ctx, r.Number)
		if err != nil {
			return rest, err
		}
		rest.BaseSHA = full.BaseSHA
	}
	return rest, m.journal.add(entry{Remainder: &rest})
}

// role returns a commenter's standing, or "" if the forge will not say.
func (m *miner) role(ctx context.Context, u forge.User) (history.Role, error) {
	if u.Bot {
		return history.Bot, nil
	}
	known, ok := m.journal.roles[u.Login]
	if !m.noRoles && (!ok || m.Now.Sub(known.At) > roleLifetime) {
		asked, err := m.client.Role(ctx, u)
		expired := m.Access.Token != "" && forge.Refused(err, http.StatusUnauthorized)
		if forge.Denied(err) && !expired {
			m.noRoles, err = true, nil
			m.notef("roles are left out: the forge tells them only to a token with write access")
		} else if err == nil {
			known, ok = role{Login: u.Login, Role: asked, At: m.Now}, true
			err = m.journal.add(entry{Role: &known})
		}
		if err != nil {
			return "", err
		}
	}
	switch {
	case !ok:
		return "", nil
	case known.Role >= forge.Write:
		return history.Maintainer, nil
	}
	return history.Contributor, nil
}

var suggestionRange = lazy.Regexp("(?m)^ *```+suggestion:-(\\d{1,3})\\+(\\d{1,3})")

// thread starts a thread from its opening comment.
func thread(first forge.Comment) history.Thread {
	t := history.Thread{ID: first.Thread, Resolved: first.Resolved}
	p := first.Position
	if p == nil {
		return t
	}
	t.Commit, t.Path, t.Side, t.Line = p.Commit, p.Path, unidiff.New, p.Line
	if p.Old {
		t.Side = unidiff.Old
	}
	hunk, ok := unidiff.Last(p.DiffHunk)
	if ok && t.Line == 0 { // an old comment, from before GitHub kept line numbers
		t.Line = hunk.LastLine(t.Side)
	}
	t.StartLine = min(cmp.Or(p.StartLine, t.Line), t.Line)
	// A GitLab suggestion says itself how many lines it replaces above and below.
	if m := suggestionRange().FindStringSubmatch(first.Body); m != nil && t.Line > 0 {
		above, _ := strconv.Atoi(m[1])
		below, _ := strconv.Atoi(m[2])
		t.StartLine, t.Line = max(t.Line-above, 1), t.Line+below
	}
	if ok {
		t.DiffHunk, t.Commented = hunkText(hunk), excerpt(hunk.Tail(t.Side, t.Line-t.StartLine+1))
	}
	return t
}
