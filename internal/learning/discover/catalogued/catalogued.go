// Package catalogued finds, among comments, the conventions that reviewers everywhere
// ask for: the catalogue's, and common ones that only a model can judge.
//
// A comment supports one by its words (see package phrases), or because the
// convention's rule fires on the commented code and not on what that became.
// The words are English; the rules need none.
package catalogued

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/git"
)

// A Search is the input of [Find].
type Search struct {
	Comments   []*review.Comment
	Matcher    *phrases.Matcher
	Vocabulary *review.Vocabulary
	Repo       *git.Repo // may be nil, or lack the commented revisions
}

// Find returns the known conventions that recur among the comments, with their rules fitted to the project.
func Find(ctx context.Context, s Search) ([]review.Topic, error) {
	kinds := s.Matcher.Kinds()
	p, err := newProber(s.Repo, s.Comments)
	if err != nil {
		return nil, err
	}
	byKind := map[*phrases.Kind][]phrases.Match{}
	mended := map[*phrases.Kind][]*review.Comment{}
	for _, r := range s.Comments {
		matches, err := p.confirm(ctx, s.Matcher.Hear(r))
		if err != nil {
			return nil, err
		}
		for _, h := range phrases.Narrowest(matches) {
			byKind[h.Kind] = append(byKind[h.Kind], h)
		}
		if len(matches) > 0 {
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

	var topics []review.Topic
	for _, a := range kinds {
		t := review.Topic{Words: map[*review.Comment]string{}}
		for _, h := range byKind[a] {
			if t.Words[h.Comment] = h.Word; h.Against {
				t.Against = append(t.Against, h.Comment)
			} else {
				t.For = append(t.For, h.Comment)
			}
		}
		t.For = append(t.For, agreeing(mended[a], t.For, s.Vocabulary)...)
		if !review.Recurs(t.For) || len(t.Against) > len(t.For) && review.Recurs(t.Against) || len(byKind[a]) == 0 && review.Changes(t.For) < 3 {
			continue
		}
		// Newest first: where reviewers have changed their minds, the options follow.
		slices.SortStableFunc(t.For, func(a, b *review.Comment) int { return b.Date.Compare(a.Date) })
		if t, err = p.settle(ctx, a, t); err != nil {
			return nil, err
		}
		if t.Convention.ID != "" {
			topics = append(topics, t)
		}
	}
	return topics, nil
}

// agreeing returns those of the mended comments that were about the mending. Any
// rewrite may end a finding by chance, so a comment must share a word with many
// of the others, or have no words of its own and an edit that does nothing else.
func agreeing(mended, sure []*review.Comment, vocabulary *review.Vocabulary) []*review.Comment {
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
	many := max(3, review.Changes(all)/3)
	return slices.DeleteFunc(slices.Clone(mended), func(r *review.Comment) bool {
		stems := vocabulary.Stems(r.Prose)
		if len(stems) == 0 {
			gone, come := codetext.Difference(codetext.Tokens(r.Edit.Before), codetext.Tokens(r.Edit.After))
			return len(sure) == 0 && !r.Edit.Suggested || len(gone)+len(come) > 6 || len(gone) == len(come) && len(gone) > 1
		}
		// A word of the commented lines themselves only names the subject.
		subject := vocabulary.Stems(strings.ToLower(r.Lines))
		return !slices.ContainsFunc(stems, func(stem string) bool { return len(changes[stem]) >= many && !slices.Contains(subject, stem) })
	})
}
