package catalogued

import (
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// An entry is one of the catalogue's rules, with the stems of its words and how well each tells it from the others.
type entry struct {
	rules.Convention
	words map[string]float64
	kinds []*phrases.Kind // the kinds of request that it may decide
	// deletes says that the rule asks for lines to go. Deleting a line ends any finding on it, and is a sign of no other rule.
	deletes bool
}

// prescribes reports whether a rule names what is to be used. Comments that ask for it name that too.
func (e *entry) prescribes() bool { return strings.HasPrefix(e.Summary, "Use ") }

// A lexicon is the catalogue's rules, by id and by each of their words.
type lexicon struct {
	entries map[string]*entry
	holders map[string][]*entry
}

func newLexicon(vocabulary *review.Vocabulary, kinds []*phrases.Kind) lexicon {
	l := lexicon{map[string]*entry{}, map[string][]*entry{}}
	for _, c := range probed() {
		e := &entry{Convention: c, words: map[string]float64{}}
		e.deletes = !e.prescribes() && overlap(english.Words(c.Summary+" "+c.Advice), []string{"delete", "remove"})
		e.kinds = only(kinds, func(kind *phrases.Kind) bool { return slices.Contains(kind.Catalogue, c.ID) })
		for weight, text := range map[float64]string{1: strings.ReplaceAll(c.ID, "-", " "), 0.8: c.Summary, 0.4: c.Why + " " + c.Advice} {
			for _, stem := range vocabulary.Stems(text) {
				e.words[stem] = max(e.words[stem], weight)
			}
		}
		for _, stem := range vocabulary.Stems(review.PlaceWords) {
			delete(e.words, stem)
		}
		for stem := range e.words {
			l.holders[stem] = append(l.holders[stem], e)
		}
		l.entries[c.ID] = e
	}
	for stem, holders := range l.holders {
		for _, e := range holders {
			e.words[stem] *= math.Log(float64(len(l.entries)) / float64(len(holders)))
		}
	}
	return l
}

// phraseLikeness is about what a rule's rarest word is worth in a comment that has no other.
const phraseLikeness = 5

// spokenOf returns, by id, how much a comment uses each rule's words and phrases.
func (x *Reading) spokenOf(r *review.Comment) map[string]float64 {
	likeness := map[string]float64{}
	for _, stem := range x.stems[r] {
		for _, e := range x.holders[stem] {
			likeness[e.ID] += e.words[stem] / math.Sqrt(float64(len(x.stems[r])))
		}
	}
	for _, kind := range x.kinds {
		if slices.Contains(x.Hints[r].Phrases, kind.ID) {
			for _, id := range only(kind.Catalogue, func(id string) bool { return x.entries[id] != nil }) {
				likeness[id] += phraseLikeness
			}
		}
	}
	return likeness
}

// likeness returns how much some stems are a rule's words: all together, and the most telling one.
func (e *entry) likeness(stems []string) (all, best float64) {
	for _, stem := range stems {
		all, best = all+e.words[stem], max(best, e.words[stem])
	}
	return all / math.Sqrt(float64(max(len(stems), 1))), best
}

// only returns the items that have a property.
func only[T any](items []T, has func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if has(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}
