// Package catalogued recognises, among groups of comments, the conventions that
// reviewers everywhere ask for: the catalogue's, and common ones that only a model can judge.
//
// A rule gathers its own comments: those on code that breaks it, which speak of what
// it is about. A group that no rule claims is recognised by its phrases, which are English.
package catalogued

import (
	"context"
	"slices"

	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/learning/discover/probe"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
)

// A Reading is what the catalogue's rules and the phrases say of each comment of a history.
type Reading struct {
	Hints map[*review.Comment]group.Hints
	// Words holds, for a comment with a phrase, the word at which its request starts.
	Words map[*review.Comment]string
	// Probe runs more rules on the same comments.
	Probe *probe.Probe

	vocabulary *review.Vocabulary
	kinds      []*phrases.Kind
	against    map[*phrases.Kind][]*review.Comment
	entries    []entry
	comments   []*review.Comment
	fired      map[string][]*review.Comment // by rule
}

// Read runs the catalogue on every comment, and looks for the phrases in it. repo may be nil.
func Read(ctx context.Context, repo *git.Repo, comments []*review.Comment, matcher *phrases.Matcher, vocabulary *review.Vocabulary) (*Reading, error) {
	probed := probe.New(ctx, repo, comments)
	signs, err := probed.Run(ctx, strictest())
	if err != nil {
		return nil, err
	}
	x := &Reading{
		Hints: map[*review.Comment]group.Hints{}, Words: map[*review.Comment]string{}, Probe: probed,
		vocabulary: vocabulary, kinds: matcher.Kinds(), against: map[*phrases.Kind][]*review.Comment{},
		entries: entries(vocabulary, matcher.Kinds()), comments: comments, fired: map[string][]*review.Comment{},
	}
	for i, r := range comments {
		hints := group.Hints{Fired: signs[i].Fired, Mended: signs[i].Mended}
		unconfirmed := func(m phrases.Match) bool { return m.Unsure && !overlap(m.Kind.Catalogue, hints.Fired) }
		for _, m := range phrases.Narrowest(slices.DeleteFunc(matcher.Hear(r), unconfirmed)) {
			if m.Against {
				x.against[m.Kind] = append(x.against[m.Kind], r)
				continue
			}
			hints.Phrases, x.Words[r] = append(hints.Phrases, m.Kind.ID), m.Word
		}
		for _, id := range hints.Fired {
			x.fired[id] = append(x.fired[id], r)
		}
		x.Hints[r] = hints
	}
	return x, nil
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

// A Guess is a common convention that some comments may ask for.
type Guess struct {
	Kind *phrases.Kind // nil for a rule that no phrases stand for
	// Rules are the catalogue's ids to try. Said is true if the comments have the kind's phrases, and so ask for it even if no rule fits.
	Rules []string
	Said  bool
	// Doubtful is true if nothing but shared words speaks for the rules so far.
	Doubtful bool
}

// Guesses returns what a group that no rule has claimed may yet be, the likelier first: the convention
// that its phrases have named, or a rule that it speaks of and that cannot tell from a fragment.
// Of the rules that are adopted already it takes more to be a part, or their evidence would fill with strays.
func (x *Reading) Guesses(comments []*review.Comment, name string, adopted func(id string) bool) []Guess {
	var guesses []Guess
	spoken := x.spokenOf(comments)
	if i := slices.IndexFunc(x.kinds, func(k *phrases.Kind) bool { return k.ID == name }); i >= 0 {
		kind := x.kinds[i]
		if again := only(kind.Catalogue, adopted); len(again) > 0 {
			guesses = append(guesses, Guess{Kind: kind, Rules: again})
		}
		guesses = append(guesses, Guess{Kind: kind, Rules: slices.DeleteFunc(slices.Clone(kind.Catalogue), adopted), Said: true})
		spoken = slices.DeleteFunc(spoken, func(id string) bool { return slices.Contains(kind.Catalogue, id) })
	}
	if len(spoken) > 0 {
		guesses = append(guesses, Guess{Rules: spoken, Doubtful: true})
	}
	return guesses
}

// Against returns the comments whose phrases ask for the opposite of a kind.
func (x *Reading) Against(kind *phrases.Kind) []*review.Comment { return x.against[kind] }
