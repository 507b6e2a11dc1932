// Package catalogued recognises, among groups of comments, the conventions that
// reviewers everywhere ask for: the catalogue's, and common ones that only a model can judge.
//
// It finds no group. A group is recognised by its phrases, which are English, or
// because a rule fires on its commented code and not on what that became.
package catalogued

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/learning/discover/probe"
	"github.com/lore/lore/internal/past/review"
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
	fired      map[string]int // by rule, on how many comments
	// How many comments the rules were run on.
	onFiles, onMessages int
}

// Read runs the catalogue on every comment, and looks for the phrases in it.
func Read(ctx context.Context, comments []*review.Comment, matcher *phrases.Matcher, vocabulary *review.Vocabulary) (*Reading, error) {
	probed := probe.New(comments)
	signs, err := probed.Run(ctx, strictest())
	if err != nil {
		return nil, err
	}
	x := &Reading{
		Hints: map[*review.Comment]group.Hints{}, Words: map[*review.Comment]string{}, Probe: probed,
		vocabulary: vocabulary, kinds: matcher.Kinds(), against: map[*phrases.Kind][]*review.Comment{}, fired: map[string]int{},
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
			x.fired[id]++
		}
		if r.Place == review.OnMessage {
			x.onMessages++
		} else if r.Start > 0 {
			x.onFiles++
		}
		x.Hints[r] = hints
	}
	return x, nil
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

// A Guess is a common convention that a group may be.
type Guess struct {
	Kind *phrases.Kind
	// Rules are the catalogue's ids to try. Said is true if the group has the kind's phrases, and so is it even if no rule fits.
	Rules []string
	Said  bool
}

// Guess returns the common convention that a group seems to ask for. name is that of its phrases, if it has one.
func (x *Reading) Guess(comments []*review.Comment, name string) (Guess, bool) {
	byRule := x.explaining(comments)
	if i := slices.IndexFunc(x.kinds, func(k *phrases.Kind) bool { return k.ID == name }); i >= 0 {
		kind := x.kinds[i]
		others := slices.DeleteFunc(byRule, func(id string) bool { return slices.Contains(kind.Catalogue, id) })
		return Guess{Kind: kind, Rules: slices.Concat(kind.Catalogue, others), Said: true}, true
	}
	if len(byRule) == 0 {
		return Guess{}, false
	}
	i := slices.IndexFunc(x.kinds, func(k *phrases.Kind) bool { return slices.Contains(k.Catalogue, byRule[0]) })
	return Guess{Kind: x.kinds[i], Rules: byRule}, true
}

// explaining returns the rules that account for a group, the likeliest first. Any rule may fire
// by chance, and any rewrite may end a finding. So a rule must be mended by edits that do
// little else, or else fire on most of the comments and be about what they speak of.
func (x *Reading) explaining(comments []*review.Comment) []string {
	var spoken []string
	for _, stem := range review.Common(comments, func(r *review.Comment) []string { return x.vocabulary.Stems(r.Prose) }) {
		if 3*stem.Changes >= review.Changes(comments) {
			spoken = append(spoken, stem.Key)
		}
	}
	places := x.vocabulary.Stems(review.PlaceWords)
	spoken = slices.DeleteFunc(spoken, func(stem string) bool { return slices.Contains(places, stem) })
	spoken = spoken[:min(len(spoken), 3)]

	var onTopic, byEdits []string
	for _, rule := range review.Common(comments, func(r *review.Comment) []string { return x.Hints[r].Fired }) {
		id := rule.Key
		fired := review.Share(comments, func(r *review.Comment) bool { return slices.Contains(x.Hints[r].Fired, id) })
		mended := slices.DeleteFunc(slices.Clone(comments), func(r *review.Comment) bool {
			return !r.Edit.Small() || !slices.Contains(x.Hints[r].Mended, id)
		})
		usual := float64(x.fired[id]) / float64(max(x.onFiles, 500))
		if comments[0].Place == review.OnMessage {
			usual = float64(x.fired[id]) / float64(max(x.onMessages, 50))
		}
		switch {
		case fired < 0.4 || fired < 3*usual:
		case overlap(spoken, x.vocabulary.Stems(strings.ReplaceAll(id, "-", " ")+" "+summaryOf(id))):
			onTopic = append(onTopic, id)
		case review.Changes(mended) >= 3 && 3*len(mended) >= len(comments) && fired >= 0.6:
			byEdits = append(byEdits, id)
		}
	}
	all := slices.Concat(onTopic, byEdits)
	return all[:min(len(all), 3)]
}

// Against returns the comments whose phrases ask for the opposite of a kind.
func (x *Reading) Against(kind *phrases.Kind) []*review.Comment { return x.against[kind] }
