package teach

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A vocabulary reduces a sentence to its concepts, so that two wordings of one rule compare equal.
// A concept that the sentence rules out has a minus sign: "Use tabs, not spaces" is tab and -space.
type vocabulary struct {
	stemmer english.Stemmer
	phrases []rewording
	synonym map[string]string // by stem
	neutral []string
	places  []string
}

type rewording struct {
	phrase *regexp.Regexp
	word   string
}

func newVocabulary(file sayings) *vocabulary {
	v := &vocabulary{synonym: map[string]string{}}
	for _, p := range file.Phrases {
		v.phrases = append(v.phrases, rewording{regexp.MustCompile(p[0]), " " + p[1] + " "})
	}
	for word, synonyms := range file.Synonyms {
		for synonym := range strings.FieldsSeq(synonyms) {
			v.synonym[v.stemmer.Stem(synonym)] = v.stemmer.Stem(word)
		}
	}
	v.neutral, v.places = v.listed(file.Neutral), v.listed(file.Places)
	return v
}

func (v *vocabulary) concept(word string) string {
	stem := v.stemmer.Stem(word)
	if synonym, ok := v.synonym[stem]; ok {
		return synonym
	}
	return stem
}

// listed reads the words of sayings.yaml, which carry their own signs.
func (v *vocabulary) listed(words string) []string {
	var concepts []string
	for word := range strings.FieldsSeq(words) {
		bare := strings.TrimPrefix(word, "-")
		concepts = append(concepts, word[:len(word)-len(bare)]+v.concept(bare))
	}
	return concepts
}

var (
	clauseEnd = lazy.Regexp(`[;:]|\. |, (?:use|write|prefer)\b`)
	// These put what is ruled out first, and are turned round to put it after "not".
	forbidden = lazy.Regexp(`^(.*) (?:is|are) (?:banned|forbidden|prohibited|disallowed|not (?:allowed|permitted))`)
	replacing = lazy.Regexp(`^ *replace (.*) (?:with|by) (.*)`)
	preferred = lazy.Regexp(`^ *prefer (.*) (?:to|over) (.*)`)
)

func (v *vocabulary) concepts(sentence string) []string {
	sentence = strings.ToLower(sentence)
	for _, p := range v.phrases {
		sentence = p.phrase.ReplaceAllString(sentence, p.word)
	}
	var concepts []string
	for _, clause := range clauseEnd().Split(sentence, -1) {
		clause = forbidden().ReplaceAllString(clause, "not $1")
		clause = replacing().ReplaceAllString(clause, "$2 not $1")
		clause = preferred().ReplaceAllString(clause, "$1 not $2")
		sign := ""
		for _, word := range english.Words(clause) {
			switch concept := v.concept(word); {
			case concept == "not":
				sign = "-"
			case slices.Contains(v.places, concept):
				concepts = append(concepts, concept)
			case !slices.Contains(v.neutral, concept):
				concepts = append(concepts, sign+concept)
			}
		}
	}
	return concepts
}

// placesIn returns the parts of a change that headings name.
func (v *vocabulary) placesIn(headings []string) []string {
	return slices.DeleteFunc(v.concepts(strings.Join(headings, "; ")), func(concept string) bool { return !slices.Contains(v.places, concept) })
}
