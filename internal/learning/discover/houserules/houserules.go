// Package houserules turns clusters of comments into the project's own conventions. It
// weighs whether a cluster is a convention at all, words it from what its
// reviewers wrote, and gives it a rule where the commented code allows one.
package houserules

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/cluster"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
)

var (
	// How reviewers speak of a norm, and how they speak when they are only puzzled.
	norm    = regexp.MustCompile(`\b(nit\w*|convention\w*|consisten\w*|idiom\w*|style|we (usually|generally|normally|tend|prefer|use|don't|always|never)|prefer\w*|instead|rather than|avoid|always|never|please|use|should be|again|remember|missing|no need)\b`)
	puzzled = regexp.MustCompile(`\b(i don't (understand|follow|get)|curious|curiosity|confus\w+|not sure|i wonder|i assume|fyi|what (does|is|happens|if)|how (does|is|come)|why (is|are|does|did)|agreed?|thanks?|sorry|lgtm|ack|i('ll| will|'ve))\b`)
	demands = regexp.MustCompile(`\b(please|should|needs?|must|(can|could) you)\b`)
)

// minConfidence is where clusters stop being worth a maintainer's glance.
const minConfidence = 0.3

// Topic words a cluster as a convention for the model to judge. It reports
// false for one that only shares a subject, a turn of phrase or a command to a bot.
func Topic(c cluster.Cluster, vocabulary *review.Vocabulary, all []*review.Comment) (review.Topic, bool) {
	t := review.Topic{Confidence: confidence(c)}
	t.For, t.Against = sides(c.Comments)
	c.Comments = t.For
	if !review.Recurs(c.Comments) || t.Confidence < minConfidence {
		return t, false
	}
	id, summary := name(c, vocabulary)
	if review.Changes(t.For) == 2 && !startsWithVerb(summary) {
		t.Confidence *= 0.5 // Nobody put it as a rule.
	}
	// A firm cluster's own sentence may be terse. One keyword for another is no convention, however firm.
	terse := isFirm(c) && !strings.HasPrefix(summary, "Write ")
	if id == "" || t.Confidence < minConfidence || isBare(summary, vocabulary) && !terse {
		return t, false
	}
	t.Convention.ID, t.Convention.Summary = id, summary
	t.Convention.Paths = review.Paths(t.For, all)
	t.Convention.Judge = review.Judge(summary, t.For)
	return t, true
}

// isFirm reports whether a cluster is surely a convention, however it is worded: on three
// occasions, reviewers said much the same of like code, and the authors made like edits.
func isFirm(c cluster.Cluster) bool {
	edited := review.Share(c.Comments, func(r *review.Comment) bool { return r.Edit.Aligned })
	return review.Occasions(c.Comments) >= 3 && edited >= 2.0/3 && confidence(c) >= 0.7
}

// keywords are in all code, so comments that share only them are about logic.
const keywords = `return nil null none err error errors true false if else break continue loop check new len value write`

// isBare reports whether a summary says nothing that would hold outside the change that it came from.
func isBare(summary string, vocabulary *review.Vocabulary) bool {
	telling := slices.DeleteFunc(english.Words(summary), func(word string) bool {
		return english.IsFiller(word) || startsWithVerb(word) || slices.Contains(strings.Fields(keywords), word)
	})
	return len(telling) < 2 && !strings.ContainsAny(summary, "_") && english.SplitHumps(summary) == summary
}

// confidence is high where the words, the code and the edit all agree, and the comments read as requests.
func confidence(c cluster.Cluster) float64 {
	says := func(words *regexp.Regexp) float64 {
		return review.Share(c.Comments, func(r *review.Comment) bool { return words.MatchString(r.Prose[:min(len(r.Prose), 200)]) })
	}
	if review.Share(c.Comments, func(r *review.Comment) bool { return r.Place == review.OnChange }) > 0.5 && says(demands) < 0.7 {
		return 0
	}
	var said, named, code, edit float64
	for _, trait := range c.Shared {
		switch {
		case trait.View == cluster.Said:
			said += trait.Weight
		case trait.View == cluster.Named:
			named += trait.Weight
		case !strings.ContainsFunc(trait.Text, isLetter):
		case trait.View == cluster.Code:
			code += trait.Weight
		default:
			edit += trait.Weight
		}
	}
	const enough = 0.15 // of the cohesion, for a view to count in full
	agreement := min(said/enough, 1) * (min(named/enough, 1)/2 + min(code/enough, 1) + min(edit/enough, 1)) / 2.5
	brief := review.Share(c.Comments, func(r *review.Comment) bool { return r.Words <= 25 })
	complied := review.Share(c.Comments, func(r *review.Comment) bool { return r.Complied })
	confidence := (0.45 + 0.55*agreement) * (0.6 + 0.4*brief) * (0.7 + 0.3*complied) * (0.75 + 0.25*says(norm)) * (1 - 0.8*says(puzzled))
	confidence *= min(c.Cohesion/0.55, 1.15)
	if review.Changes(c.Comments) == 2 {
		confidence *= 0.55 // Among thousands of comments, many a pair is alike by chance.
	}
	return min(confidence, 1)
}

func isLetter(c rune) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// Alike returns those of a cluster's loose comments that may join a topic which holds most of
// the cluster. They must be brief requests, on the kind of place that its comments are on.
func Alike(c cluster.Cluster, loose, topic []*review.Comment) []*review.Comment {
	if confidence(c) < minConfidence {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(loose), func(r *review.Comment) bool {
		usual := review.Share(topic, func(other *review.Comment) bool { return other.Place == r.Place })
		return r.Words > 25 || usual < 0.25 || puzzled.MatchString(r.Prose)
	})
}
