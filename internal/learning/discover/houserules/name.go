package houserules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/cluster"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
)

// name returns an id and a summary for a cluster, or "" if nothing in it can be put into words.
func name(c cluster.Cluster, vocabulary *review.Vocabulary) (id, summary string) {
	offered := offeredName(c)
	if old := replacedName(c, offered); old != "" {
		return english.ID(english.SplitHumps("use " + offered)), fmt.Sprintf("Use %s instead of %s.", offered, old)
	}
	firm := isFirm(c)
	sentence, general := typicalSentence(c, vocabulary, firm)
	edit, swapped := typicalSwap(c.Comments)
	switch {
	case offered == "" && !isInstruction(sentence) && swapped && soleSwap(c.Comments, edit):
		return english.ID(english.SplitHumps(edit.come + " not " + edit.gone)), fmt.Sprintf("Write %s, not %s.", edit.come, edit.gone)
	case offered != "" && firm && isInstruction(sentence) && strings.Contains(sentence, offered):
		return english.ID(english.SplitHumps("use " + offered)), sentence
	case offered != "" && (general < 0.3 || !startsWithVerb(sentence) || !leadsWith(sentence, offered)):
		return english.ID(english.SplitHumps("use " + offered)), fmt.Sprintf(verbFor(c, offered), offered)
	case offered != "":
		return english.ID(english.SplitHumps("use " + offered)), sentence
	case firm && !isInstruction(sentence) && swapped:
		return english.ID(english.SplitHumps(edit.come + " not " + edit.gone)), fmt.Sprintf("Write %s, not %s.", edit.come, edit.gone)
	case !isInstruction(sentence) || general < 0.4 && !firm || pointing.MatchString(sentence):
		return "", ""
	}
	return idOf(sentence, c, vocabulary), sentence
}

// offeredName returns the piece of code that the cluster's reviewers keep naming and its authors then wrote.
func offeredName(c cluster.Cluster) string {
	for _, trait := range c.Shared {
		last := trait.Text[strings.LastIndexAny(trait.Text, ".:#")+1:]
		taken := review.Share(c.Comments, func(r *review.Comment) bool { return !r.Edit.Known || strings.Contains(r.Edit.After, last) })
		if trait.View != cluster.Named || trait.Weight < 0.04 || taken == 0 || fileOrHost.MatchString(trait.Text) {
			continue
		}
		if review.Share(c.Comments, func(r *review.Comment) bool { return recommends(r, last) }) >= 0.5 {
			return trait.Text
		}
	}
	return ""
}

// urging ends the words that lead up to a name which a reviewer wants to see.
var urging = regexp.MustCompile(`\b(us(e|ing)|call(ing)?|prefer|try|add|needs?|missing|with|be|just|or|about|not|perhaps|maybe)( [\w']+){0,2} \W*[\w./:#]*$`)

// recommends reports whether a comment asks for a name, and does not merely speak of it.
func recommends(r *review.Comment, name string) bool {
	before, _, said := strings.Cut(r.Prose, strings.ToLower(name))
	written := strings.Contains(r.Edit.After, name) && !strings.Contains(r.Edit.Before, name)
	return written || said && (r.Words <= 3 || urging.MatchString(before)) || !said && strings.Contains(r.Said(), name)
}

// leadsWith reports whether a name is what an instruction is about, as in "Call X first", and not an aside.
func leadsWith(sentence, name string) bool {
	before, _, found := strings.Cut(sentence, name)
	return found && len(strings.Fields(before)) <= 3 && !strings.HasPrefix(sentence, "Keep")
}

// pointing matches the words by which a sentence means something only at its own place.
var pointing = regexp.MustCompile(`(?i)\b(this|these|above|below|previous|here|then)\b`)

var fileOrHost = regexp.MustCompile(`/|\.([a-z]{1,3}|ya?ml|json|toml)$`)

var call = regexp.MustCompile(`\b[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)*`)

// replacedName returns the name in most of the commented lines that gave way to the offered one.
func replacedName(c cluster.Cluster, offered string) string {
	if offered == "" {
		return ""
	}
	onLines := slices.DeleteFunc(slices.Clone(c.Comments), func(r *review.Comment) bool { return r.Lines == "" })
	if len(onLines) < 2 {
		return ""
	}
	best, most := "", 0.5
	for _, r := range onLines[:min(len(onLines), 5)] {
		for _, name := range call.FindAllString(r.Lines, 20) {
			there := review.Share(onLines, func(r *review.Comment) bool { return strings.Contains(r.Lines, name) })
			went := r.Edit.Aligned && !slices.Contains(call.FindAllString(r.Edit.Became, -1), name) || !r.Edit.Known && strings.Contains(offered, name)
			if went && there > most && (strings.ContainsAny(name, "._:") || strings.Contains(r.Lines, name+"(")) {
				best, most = name, there
			}
		}
	}
	return best
}

// verbFor says whether reviewers offer a name because a call to it is missing.
func verbFor(c cluster.Cluster, offered string) string {
	lacking := review.Share(c.Comments, func(r *review.Comment) bool {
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

var contrast = regexp.MustCompile(`^(?:((?:Use|Prefer) .+?),? (?:rather than|instead of|over|not) |Avoid [^,]+, (use .+))`)

// idOf keeps the sentence's verb and its most telling words, in their order.
func idOf(sentence string, c cluster.Cluster, vocabulary *review.Vocabulary) string {
	weights, _ := saidWeights(c)
	// An id that said "use" and then named what gives way would say the opposite.
	if m := contrast.FindStringSubmatch(sentence); m != nil {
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
		case weights[vocabulary.Stem(word)] == 0:
			telling = append(telling, word)
			continue
		}
		shared, telling = append(shared, word), append(telling, word)
	}
	if len(shared) < 3 || len(telling) <= 4 {
		shared = telling
	}
	return english.ID(shared[:min(len(shared), 4)]...)
}
