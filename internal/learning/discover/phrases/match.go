// Package phrases recognises, in a reviewer's words, what reviewers everywhere
// ask for. The phrases are English, and are in the files under kinds.
package phrases

import (
	"slices"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/rules/catalog"
)

// A Matcher recognises common conventions in reviewers' words.
type Matcher struct {
	kinds []Kind
	stem  func(string) string
	// Phrases are found by their first word, so that a comment is tried against few of them.
	byWord   map[string][]entry
	prefixed []entry
}

type entry struct {
	kind   *Kind
	cue    *cue
	phrase phrase
}

// A Match is one comment that seems to ask for a convention, or for its opposite.
type Match struct {
	Kind    *Kind
	Comment *review.Comment
	Word    string // where to quote from
	// Unsure says that the words are not enough, and the rule must fire too.
	Unsure, Against bool
}

// NewMatcher returns a matcher that compares words by the given stemmer.
func NewMatcher(stem func(string) string) (*Matcher, error) {
	kinds, err := loadKinds(stem)
	if err != nil {
		return nil, err
	}
	l := &Matcher{kinds: kinds, stem: stem, byWord: map[string][]entry{}}
	for i := range kinds {
		for j := range kinds[i].cues {
			for _, p := range kinds[i].cues[j].says {
				e := entry{&kinds[i], &kinds[i].cues[j], p}
				for _, key := range slices.Concat(p[0].stems, p[0].forms) {
					l.byWord[key] = append(l.byWord[key], e)
				}
				if len(p[0].prefixes) > 0 {
					l.prefixed = append(l.prefixed, e)
				}
			}
		}
	}
	return l, nil
}

// Kinds returns the kinds that it knows, and one without words for every other convention of the catalogue.
func (l *Matcher) Kinds() []*Kind {
	var kinds []*Kind
	var covered []string
	for i := range l.kinds {
		kinds, covered = append(kinds, &l.kinds[i]), append(covered, l.kinds[i].Catalogue...)
	}
	for _, c := range catalog.All() {
		if !slices.Contains(covered, c.ID) {
			kinds = append(kinds, &Kind{ID: c.ID, Catalogue: []string{c.ID}})
		}
	}
	return kinds
}

// Hear returns what a comment asks for, at most once for each convention.
func (l *Matcher) Hear(r *review.Comment) []Match {
	if len(l.kinds) == 0 {
		return nil
	}
	t := readText(r.Prose, l.stem)
	var matches []Match
	l.scan(t, func(e entry, w word) {
		if !w.asks || !e.cue.fits(r, t) {
			return
		}
		h := Match{Kind: e.kind, Comment: r, Word: w.form, Unsure: e.cue.fires, Against: e.cue.against || e.kind.wants && (w.spurned || onlyRemoved(r))}
		switch i := slices.IndexFunc(matches, func(old Match) bool { return old.Kind == e.kind }); {
		case i < 0:
			matches = append(matches, h)
		case h.Against || matches[i].Unsure && !h.Unsure:
			matches[i] = h
		}
	})
	return matches
}

// onlyRemoved reports whether the author answered a comment by taking lines out, and putting none in.
func onlyRemoved(r *review.Comment) bool {
	gone, come := codetext.Difference(codetext.Tokens(r.Edit.Before), codetext.Tokens(r.Edit.After))
	return r.Edit.Small() && r.Edit.After != "" && len(gone) > 0 && len(come) == 0 && refusing().MatchString(r.Prose)
}

// Narrowest drops the matches that yield to another of the same comment.
func Narrowest(matches []Match) []Match {
	var kept []Match
	for _, h := range matches {
		if !slices.ContainsFunc(matches, func(other Match) bool { return !other.Against && slices.Contains(h.Kind.yields, other.Kind.ID) }) {
			kept = append(kept, h)
		}
	}
	return kept
}

// Asks returns the ids of the conventions that a comment's words ask for. Some
// words are enough only where the convention's rule fires, which the caller must know.
func (l *Matcher) Asks(r *review.Comment) []string {
	var ids []string
	for _, h := range Narrowest(l.Hear(r)) {
		if !h.Against {
			ids = append(append(ids, h.Kind.ID), h.Kind.Catalogue...)
		}
	}
	return ids
}

func (l *Matcher) scan(t text, found func(entry, word)) {
	for i, w := range t {
		if w.form == "" {
			continue
		}
		lists := [][]entry{l.byWord[w.stem], l.prefixed, nil}
		if w.form != w.stem {
			lists[2] = l.byWord[w.form]
		}
		for _, entries := range lists {
			for _, e := range entries {
				if e.phrase.starts(t[i:]) {
					found(e, w)
				}
			}
		}
	}
}
