package ask

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/english"
)

// How much a word of a question counts, beside one that names its subject.
const (
	// What follows "if" or "when" gives the circumstances, and not the subject.
	asideWeight = 0.6
	// "New", "big" and "file" are in questions on any subject.
	everydayWeight = 0.4
)

const asides = " if when whenever after before because since so that while until once unless "

// A term is a word of a question, with how much it counts.
type term struct {
	stem     string
	related  []string // the stems that a document may have in its place
	weight   float64
	everyday bool
}

// parse returns the terms of a question, in order.
func (x *index) parse(question string) []term {
	var terms []term
	weight := 1.0
	words := english.Words(plainWords(question))
	for i, word := range words {
		if strings.Contains(asides, " "+word+" ") && len(terms) > 0 {
			weight = asideWeight
		}
		for _, stem := range x.terms(word) {
			t := term{stem: stem, related: x.related(stem), weight: weight, everyday: isEveryday(word)}
			if t.everyday {
				t.weight *= everydayWeight
			}
			// A passage answers "tabs or spaces?" with one of the two.
			if i > 0 && words[i-1] == "or" || i+1 < len(words) && words[i+1] == "or" {
				t.weight /= 2
			}
			if !slices.ContainsFunc(terms, func(other term) bool { return other.stem == stem }) {
				terms = append(terms, t)
			}
		}
	}
	return terms
}

// isKeywords tells "release branch" from a sentence, which has words that are not searched for.
func (x *index) isKeywords(query string) bool {
	return len(x.terms(query)) == len(english.Words(plainWords(query)))
}

var changeName = regexp.MustCompile(`(?i)\b(?:pull|merge)[ _-]requests?\b`)

// plainWords gives one name to what each forge names differently, and cuts snake_case, since a question may name half of it.
func plainWords(text string) string {
	if strings.Contains(text, "://") {
		text = link.ReplaceAllString(text, " ")
	}
	if strings.Contains(text, "equest") {
		text = changeName.ReplaceAllString(text, "pr")
	}
	return innerMarks.Replace(text)
}
