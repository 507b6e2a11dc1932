package wording

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// offeredName returns the piece of code that reviewers keep naming and authors then wrote, or "".
func offeredName(comments []*review.Comment) string {
	lacking := func(r *review.Comment) []string {
		return slices.DeleteFunc(r.Names(), func(name string) bool { return strings.Contains(r.Lines, name) || fileOrHost().MatchString(name) })
	}
	for _, name := range review.Common(comments, lacking) {
		last := name.Key[strings.LastIndexAny(name.Key, ".:#")+1:]
		taken := review.Share(comments, func(r *review.Comment) bool { return !r.Edit.Known || strings.Contains(r.Edit.After, last) })
		if taken > 0 && review.Share(comments, func(r *review.Comment) bool { return recommends(r, last) }) >= 0.5 {
			return name.Key
		}
	}
	return ""
}

// urging ends the words that lead up to a name which a reviewer wants to see.
var urging = lazy.Regexp(`\b(us(e|ing)|call(ing)?|prefer|try|add|needs?|missing|with|be|just|or|about|not|perhaps|maybe)( [\w']+){0,2} \W*[\w./:#]*$`)

// recommends reports whether a comment asks for a name, and does not merely speak of it.
func recommends(r *review.Comment, name string) bool {
	before, _, said := strings.Cut(r.Prose, strings.ToLower(name))
	written := strings.Contains(r.Edit.After, name) && !strings.Contains(r.Edit.Before, name)
	return written || said && (r.Words <= 3 || urging().MatchString(before)) || !said && strings.Contains(r.Said(), name)
}

// pointing matches the words by which a sentence means something only at its own place.
var pointing = lazy.Regexp(`(?i)\b(this|these|above|below|previous|here|then)\b`)

var fileOrHost = lazy.Regexp(`/|\.([a-z]{1,3}|ya?ml|json|toml)$`)

// verbFor says whether reviewers offer a name because a call to it is missing.
func verbFor(comments []*review.Comment, offered string) string {
	lacking := review.Share(comments, func(r *review.Comment) bool {
		return strings.Contains(r.Body, offered+"(") && (strings.Contains(r.Prose, "missing") || strings.Contains(r.Prose, "need"))
	})
	if lacking >= 0.5 {
		return "Call %s wherever it is due."
	}
	return "Use %s where it fits."
}

// soleSwap reports whether one word for another is all that most of the comments' edits did.
func soleSwap(comments []*review.Comment, s swap) bool {
	// Two corrections of one word of prose are a coincidence.
	return review.Share(comments, func(r *review.Comment) bool { return slices.Equal(swapsOf(r), []swap{s}) }) >= 0.6 &&
		(review.Changes(comments) >= 3 || comments[0].Place == review.OnCode)
}

var contrast = lazy.Regexp(`^(?:((?:Use|Prefer) .+?),? (?:rather than|instead of|over|not) |Avoid [^,]+, (use .+))`)

// keyWords keeps the sentence's verb and its most telling words, in their order.
func (g group) keyWords(sentence string) []string {
	// An id that said "use" and then named what gives way would say the opposite.
	if m := contrast().FindStringSubmatch(sentence); m != nil {
		sentence = m[1] + m[2]
	}
	var shared, telling []string
	for i, word := range english.Words(sentence) {
		switch {
		case i == 0 && startsWithVerb(sentence):
			if word == "do" || word == "don't" {
				word = "no"
			}
		case english.IsFiller(word) || slices.Contains(telling, word):
			continue
		case g.shared[g.vocabulary.Stem(word)] == 0:
			telling = append(telling, word)
			continue
		}
		shared, telling = append(shared, word), append(telling, word)
	}
	if len(shared) < 3 || len(telling) <= 4 {
		shared = telling
	}
	if len(shared) == 0 {
		shared = english.Words(sentence)
	}
	return shared[:min(len(shared), 4)]
}
