// Package known finds, among remarks, the conventions that reviewers everywhere
// ask for: the catalogue's, and common ones that only a model can judge.
//
// A remark supports one by its words (see package request), or because the
// convention's rule fires on the commented code and not on what that became.
// The words are English; the rules need none.
package known

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/internal/git"
	"github.com/lore/lore/internal/remark"
	"github.com/lore/lore/internal/request"
)

// A Search is the input of [Find].
type Search struct {
	Remarks    []*remark.Remark
	Listener   *request.Listener
	Vocabulary *remark.Vocabulary
	Repo       *git.Repo // may be nil, or lack the commented revisions
}

// Find returns the known conventions that recur among the remarks, with their rules fitted to the project.
func Find(ctx context.Context, s Search) ([]remark.Topic, error) {
	kinds := s.Listener.Kinds()
	p, err := newProber(s.Repo, s.Remarks)
	if err != nil {
		return nil, err
	}
	heard := map[*request.Kind][]request.Hearing{}
	mended := map[*request.Kind][]*remark.Remark{}
	for _, r := range s.Remarks {
		hearings, err := p.confirm(ctx, s.Listener.Hear(r))
		if err != nil {
			return nil, err
		}
		for _, h := range request.Narrowest(hearings) {
			heard[h.Kind] = append(heard[h.Kind], h)
		}
		if len(hearings) > 0 {
			continue
		}
		ids, err := p.mended(ctx, r)
		if err != nil {
			return nil, err
		}
		for _, a := range kinds {
			if slices.ContainsFunc(a.Catalogue, func(id string) bool { return slices.Contains(ids, id) }) {
				mended[a] = append(mended[a], r)
			}
		}
	}

	var topics []remark.Topic
	for _, a := range kinds {
		t := remark.Topic{Words: map[*remark.Remark]string{}}
		for _, h := range heard[a] {
			if t.Words[h.Remark] = h.Word; h.Against {
				t.Against = append(t.Against, h.Remark)
			} else {
				t.For = append(t.For, h.Remark)
			}
		}
		t.For = append(t.For, agreeing(mended[a], t.For, s.Vocabulary)...)
		if !remark.Recurs(t.For) || len(t.Against) > len(t.For) && remark.Recurs(t.Against) || len(heard[a]) == 0 && remark.Changes(t.For) < 3 {
			continue
		}
		// Newest first: where reviewers have changed their minds, the options follow.
		slices.SortStableFunc(t.For, func(a, b *remark.Remark) int { return b.Date.Compare(a.Date) })
		if t, err = p.settle(ctx, a, t); err != nil {
			return nil, err
		}
		if t.Convention.ID != "" {
			topics = append(topics, t)
		}
	}
	return topics, nil
}

// agreeing returns those of the mended remarks that were about the mending. Any
// rewrite may end a finding by chance, so a remark must share a word with many
// of the others, or have no words of its own and an edit that does nothing else.
func agreeing(mended, sure []*remark.Remark, vocabulary *remark.Vocabulary) []*remark.Remark {
	all := slices.Concat(sure, mended)
	changes := map[string]map[int]bool{}
	for _, r := range all {
		for _, stem := range vocabulary.Stems(r.Prose) {
			if changes[stem] == nil {
				changes[stem] = map[int]bool{}
			}
			changes[stem][r.Change] = true
		}
	}
	many := max(3, remark.Changes(all)/3)
	return slices.DeleteFunc(slices.Clone(mended), func(r *remark.Remark) bool {
		stems := vocabulary.Stems(r.Prose)
		if len(stems) == 0 {
			gone, come := remark.Difference(remark.Tokens(r.Edit.Before), remark.Tokens(r.Edit.After))
			return len(sure) == 0 && !r.Edit.Suggested || len(gone)+len(come) > 6 || len(gone) == len(come) && len(gone) > 1
		}
		// A word of the commented lines themselves only names the subject.
		subject := vocabulary.Stems(strings.ToLower(r.Lines))
		return !slices.ContainsFunc(stems, func(stem string) bool { return len(changes[stem]) >= many && !slices.Contains(subject, stem) })
	})
}
