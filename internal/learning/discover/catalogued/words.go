package catalogued

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// An entry is one of the catalogue's rules, with the stems of its words and how well each tells it from the others.
type entry struct {
	rules.Convention
	words  map[string]float64
	stated []string // those of its id and summary: the rest only explain it
	kinds  []string // the kinds of request that it may decide
	// deletes says that the rule asks for lines to go. Deleting a line ends any finding on it, and is a sign of no other rule.
	deletes bool
}

// prescribes reports whether a rule names what is to be used. Comments that ask for it name that too.
func (e entry) prescribes() bool { return strings.HasPrefix(e.Summary, "Use ") }

func entries(vocabulary *review.Vocabulary, kinds []*phrases.Kind) []entry {
	var all []entry
	holders := map[string]int{}
	for _, c := range catalog.All() {
		if c.Rule == nil {
			continue
		}
		name := strings.ReplaceAll(c.ID, "-", " ")
		e := entry{Convention: c, words: map[string]float64{}, stated: vocabulary.Stems(name + " " + c.Summary)}
		e.deletes = !e.prescribes() && overlap(english.Words(c.Summary+" "+c.Advice), []string{"delete", "remove"})
		for _, kind := range kinds {
			if slices.Contains(kind.Catalogue, c.ID) {
				e.kinds = append(e.kinds, kind.ID)
			}
		}
		for weight, text := range map[float64]string{1: name, 0.8: c.Summary, 0.4: c.Why + " " + c.Advice} {
			for _, stem := range vocabulary.Stems(text) {
				e.words[stem] = max(e.words[stem], weight)
			}
		}
		for _, stem := range vocabulary.Stems(review.PlaceWords) {
			delete(e.words, stem)
		}
		e.stated = only(e.stated, func(stem string) bool { return e.words[stem] > 0 })
		for stem := range e.words {
			holders[stem]++
		}
		all = append(all, e)
	}
	for _, e := range all {
		for stem := range e.words {
			e.words[stem] *= math.Log(float64(len(all)) / float64(holders[stem]))
		}
	}
	return all
}

// A group speaks of a rule from this likeness on, which is about one rare word of its name in half of the changes.
// Its phrases in a quarter of the comments are as good.
const leastLikeness, phraseLikeness, mostSpoken = 2, 8, 3

// spokenOf returns the few rules whose words a group uses most, of those that look where it lies.
func (x *Reading) spokenOf(comments []*review.Comment) []string {
	common := review.Common(comments, func(r *review.Comment) []string { return x.vocabulary.Stems(r.Prose) })
	changes := float64(review.Changes(comments))
	var ids []string
	likeness := map[string]float64{}
	for _, e := range x.entries {
		for _, stem := range common {
			likeness[e.ID] += e.words[stem.Key] * float64(stem.Changes) / changes
		}
		likeness[e.ID] += phraseLikeness * review.Share(comments, func(r *review.Comment) bool { return x.hasPhrases(e, r) })
		if likeness[e.ID] < leastLikeness || e.Tier() != rules.Mechanical || review.Share(comments, e.looksAt) < 0.5 {
			continue
		}
		if x.mayFireOn(e, comments) && x.AskFor(e.ID, comments) {
			ids = append(ids, e.ID)
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(likeness[b], likeness[a]) })
	return ids[:min(len(ids), mostSpoken)]
}

func (e entry) looksAt(r *review.Comment) bool {
	switch {
	case readsFileList(*e.Rule):
		return false // It fires on a whole change, so that it meets any comment by chance.
	case !e.Rule.OnFiles() || r.Path == "":
		return e.Rule.OnFiles() == (r.Path != "")
	case e.Rule.Kind() != rules.ExprRule && !slices.Contains(lang.ForRule(e.Rule.Language, e.Paths), lang.Of(r.Path)):
		return false
	}
	return e.Paths == nil || rules.Match(e.Paths, r.Path)
}

// mayFireOn reports whether a rule is worth trying on a group's whole files. It is not if it fires so
// widely that it would meet them by chance, nor if fragments suit it and it is silent on all of theirs.
func (x *Reading) mayFireOn(e entry, comments []*review.Comment) bool {
	const suited = 10 // fragments
	fired := x.fired[e.ID]
	return float64(len(comments)) >= leastShare*float64(len(fired)) &&
		(len(fired) < suited && !readsOneLine(*e.Rule) || slices.ContainsFunc(comments, func(r *review.Comment) bool { return slices.Contains(x.Hints[r].Fired, e.ID) }))
}

// readsOneLine reports whether a rule sees nothing of a file that a fragment lacks.
func readsOneLine(rule rules.Rule) bool {
	return rule.Kind() == rules.ExprRule && rule.Scope() == rules.EachLine && !strings.Contains(rule.When+rule.Require+rule.Forbid, "file.")
}
