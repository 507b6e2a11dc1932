// Package wording puts a group of review comments into words, with no model: an
// id, and a summary from what the reviewers wrote or from the edit that followed.
// It also finds the comments that ask for the opposite.
package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Name is how a convention is called and summed up.
type Name struct {
	ID, Summary string
}

// Of words a group, whose plainest comments come first. It reports false if the
// group says nothing that would hold outside the changes that it came from.
func Of(comments []*review.Comment, vocabulary *review.Vocabulary) (Name, bool) {
	g := newGroup(comments[:min(len(comments), 30)], vocabulary)
	for _, attempt := range []func() Name{g.bySentence, g.byOffer, g.bySwap, g.byQuote} {
		if name := attempt(); name.ID != "" {
			return name, true
		}
	}
	return Name{}, false
}

type group struct {
	comments   []*review.Comment
	vocabulary *review.Vocabulary
	// shared weighs the stems that several changes' comments have. The weights add up to 1.
	shared  map[string]float64
	offered string // see offeredName
}

func newGroup(comments []*review.Comment, vocabulary *review.Vocabulary) group {
	g := group{comments: comments, vocabulary: vocabulary, shared: map[string]float64{}, offered: offeredName(comments)}
	common := review.Common(comments, func(r *review.Comment) []string { return vocabulary.Stems(r.Prose) })
	total := 0
	for _, stem := range common {
		total += stem.Changes * stem.Changes
	}
	for _, stem := range common {
		g.shared[stem.Key] = float64(stem.Changes*stem.Changes) / float64(total)
	}
	return g
}

func named(summary string, id ...string) Name {
	return Name{ID: english.ID(english.SplitHumps(strings.Join(id, " "))), Summary: summary}
}

func (g group) bySentence() Name {
	sentence, general := g.typicalSentence()
	switch {
	case isBare(sentence):
		return Name{}
	case g.offered != "" && strings.Contains(sentence, g.offered) && general >= 0.3:
		return named(sentence, "use", g.offered)
	case g.offered != "" || general < 0.4:
		return Name{}
	}
	return named(sentence, g.keyWords(sentence)...)
}

func (g group) byOffer() Name {
	if g.offered == "" {
		return Name{}
	}
	return named(fmt.Sprintf(verbFor(g.comments, g.offered), g.offered), "use", g.offered)
}

func (g group) bySwap() Name {
	s, ok := typicalSwap(g.comments)
	if !ok || !soleSwap(g.comments, s) {
		return Name{}
	}
	return named(fmt.Sprintf("Write %s, not %s.", s.come, s.gone), s.come, "not", s.gone)
}

var (
	// How reviewers speak when they are only puzzled, and when they mean one place only.
	puzzled     = lazy.Regexp(`(?i)\b(i don't (understand|follow|get)|curious|curiosity|confus\w+|not sure|i wonder|i assume|fyi|what (does|is|happens|if)|how (does|is|come)|agreed?|thanks?|sorry|lgtm|ack|i('ll| will|'ve))\b`)
	subjectless = lazy.Regexp(`^be `)
	placed      = lazy.Regexp(`(?i)\b(above|below|previous|line \d+)\b`)
)

// byQuote falls back on the reviewers' own words, where they are a remark and not an instruction: "monospaced".
func (g group) byQuote() Name {
	// A remark is a request only if authors act on it, or if it tells them what to do.
	actedOn := review.Share(g.comments, func(r *review.Comment) bool {
		return r.Edit.Known || r.Complied && r.Lines == "" || r.Place == review.OnMessage
	}) >= 0.2
	best, most := "", 0.0
	for _, r := range g.comments {
		for _, sentence := range sentences(r) {
			covered, general := g.coverage(sentence)
			score := covered * (0.4 + 0.6*general) * min(0.7+0.1*float64(len(strings.Fields(sentence))), 1)
			if score > most && (actedOn || startsWithVerb(sentence)) && !isBare(sentence) && !puzzled().MatchString(sentence) && !placed().MatchString(sentence) {
				best, most = sentence, score
			}
		}
	}
	if best == "" {
		return Name{}
	}
	if subjectless().MatchString(best) {
		best = "should " + best // The modal verb went with the courtesies.
	}
	return named(fmt.Sprintf("Give reviewers no reason to say “%s”.", best), g.keyWords(best)...)
}

// empty are the words with which any code can be objected to.
const empty = ` remove removed delete deleted drop fix change changed check wrong correct unneeded unnecessary necessary required useless
 comment comments line lines code file add move update updated write keep return nil null none err true false else new value `

// isBare reports whether a sentence has no word that tells one request from another.
func isBare(sentence string) bool {
	return !slices.ContainsFunc(english.Words(sentence), func(word string) bool {
		isYear := len(word) == 4 && strings.HasPrefix(word, "20")
		return isYear || !english.IsFiller(word) && !strings.Contains(empty, " "+word+" ")
	})
}
