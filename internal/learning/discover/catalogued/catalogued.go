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
	stems      map[*review.Comment][]string // of its first words
	lexicon
}

// A request is made in the first words of a comment; the rest is argument.
const mostStems = 30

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
		stems: map[*review.Comment][]string{}, lexicon: newLexicon(vocabulary, matcher.Kinds()),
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
		stems := vocabulary.Stems(r.Prose)
		x.Hints[r], x.stems[r] = hints, stems[:min(len(stems), mostStems)]
	}
	return x, nil
}

// A Guess is a common convention that some comments may ask for.
type Guess struct {
	Kind *phrases.Kind // nil for a rule that no phrases stand for
	// Rules are the catalogue's ids to try. Said is true if the comments have the kind's phrases, and so ask for it even if no rule fits.
	Rules []string
	Said  bool
}

// Guesses returns what a group that no rule has claimed may yet be, going by the name that its phrases give it.
// Of the rules that are adopted already it takes more to be a part, or their evidence would fill with strays.
func (x *Reading) Guesses(name string, adopted func(id string) bool) []Guess {
	i := slices.IndexFunc(x.kinds, func(k *phrases.Kind) bool { return k.ID == name })
	if i < 0 {
		return nil
	}
	kind := x.kinds[i]
	said := Guess{Kind: kind, Rules: slices.DeleteFunc(slices.Clone(kind.Catalogue), adopted), Said: true}
	if again := only(kind.Catalogue, adopted); len(again) > 0 {
		return []Guess{{Kind: kind, Rules: again}, said}
	}
	return []Guess{said}
}

// Against returns the comments whose phrases ask for the opposite of a kind.
func (x *Reading) Against(kind *phrases.Kind) []*review.Comment { return x.against[kind] }
