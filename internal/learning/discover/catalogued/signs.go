package catalogued

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
)

// AskFor reports whether some comments ask for one of the catalogue's rules. That it fires under them does not show it.
func (x *Reading) AskFor(id string, comments []*review.Comment) bool {
	i := slices.IndexFunc(x.entries, func(e entry) bool { return e.ID == id })
	if i < 0 {
		return false
	}
	e := x.entries[i]
	phrased := review.Share(comments, func(r *review.Comment) bool { return x.hasPhrases(e, r) })
	mended := review.Share(comments, func(r *review.Comment) bool { return x.isMended(e, r) })
	return x.isNamed(e, comments) && (phrased >= 0.25 || mended >= 0.6 || x.isAbout(e, comments))
}

func (x *Reading) hasPhrases(e entry, r *review.Comment) bool {
	return overlap(x.Hints[r].Phrases, e.kinds)
}

// isMended reports whether a comment's edit does what a rule asks.
func (x *Reading) isMended(e entry, r *review.Comment) bool {
	deleted := r.Path != "" && r.Edit.Known && strings.TrimSpace(r.Edit.After) == "" && strings.TrimSpace(r.Edit.Before) != ""
	return slices.Contains(x.Hints[r].Mended, e.ID) && (e.deletes || !deleted)
}

// isNamed reports whether a third of the changes, and two at least, have a comment that names what a rule
// asks for, or whose edit does it. The words with which the rule only explains itself do not count.
func (x *Reading) isNamed(e entry, comments []*review.Comment) bool {
	const rare = 2.4 // the weight of a word that about twenty rules have
	naming := review.Changes(only(comments, func(r *review.Comment) bool {
		return x.hasPhrases(e, r) || x.isMended(e, r) ||
			slices.ContainsFunc(x.wordsOn(e, r), func(stem string) bool { return e.words[stem] >= rare && slices.Contains(e.stated, stem) })
	}))
	return naming >= 2 && 3*naming >= review.Changes(comments)
}

// isAbout reports whether a rule's words make up over a third of what some comments share. Those on an
// "intermediate variable" have a word of every rule on variables, and ask for none of them.
func (x *Reading) isAbout(e entry, comments []*review.Comment) bool {
	places := x.vocabulary.Stems(review.PlaceWords + " " + parts)
	var shared, own float64
	for _, stem := range review.Common(comments, func(r *review.Comment) []string { return x.wordsOn(e, r) }) {
		if slices.Contains(places, stem.Key) {
			continue
		}
		weight := float64(stem.Changes * stem.Changes)
		shared += weight
		if e.words[stem.Key] > 0 {
			own += weight
		}
	}
	return 3*own > shared
}

// wordsOn returns the stems of a comment that may speak of a rule. If the rule names something to use, those of the commented
// code do not: any remark on a logger says "logger", and only one that says "Lombok" asks for Lombok's.
func (x *Reading) wordsOn(e entry, r *review.Comment) []string {
	stems := x.vocabulary.Stems(r.Prose)
	if !e.prescribes() {
		return stems
	}
	code := x.vocabulary.Stems(r.Lines)
	return only(stems, func(stem string) bool { return !slices.Contains(code, stem) })
}

// parts are the parts of a program that any comment on them names.
const parts = "method class variable test"
