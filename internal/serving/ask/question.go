package ask

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/english"
)

// How much a word of a question counts, beside one that names its subject.
const (
	// A document seldom has the asker's verb: "hide commits" is answered under "Ignoring commits".
	verbWeight = 0.4
	// What follows "if" or "when" gives the circumstances, and not the subject.
	asideWeight = 0.45
	// "New", "big" and "file" are in questions on any subject; see [everyday].
	vagueWeight = 0.3
)

const (
	subjects  = " i we you to please "
	asides    = " if when whenever after before because since so that while until once unless "
	modifiers = " only just also still really always never ever not first "
)

// A term is a word of a question, with how much it counts.
type term struct {
	stem        string
	weight      float64
	vague, verb bool
}

// parse returns the terms of a question, in order.
func (x *index) parse(question string) []term {
	var terms []term
	weight, previous := 1.0, ""
	words := english.Words(plainWords(question))
	for i, word := range words {
		if in(asides, word) && len(terms) > 0 {
			weight = asideWeight
		}
		for _, stem := range x.terms(word) {
			t := term{stem: stem, weight: weight, vague: in(everyday, word) || in(everyday, stem), verb: in(subjects, previous) || strings.HasSuffix(word, "ly")}
			// A passage answers "tabs or spaces?" with one of the two.
			if previous == "or" || i+1 < len(words) && words[i+1] == "or" {
				t.weight /= 2
			}
			if !slices.ContainsFunc(terms, func(other term) bool { return other.stem == stem }) {
				terms = append(terms, t)
			}
		}
		if !in(modifiers, word) {
			previous = word
		}
	}
	// In "Should I wrap errors?", the verb is half of the subject.
	short := len(slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t.vague })) <= 2
	for i, t := range terms {
		if t.vague {
			terms[i].weight *= vagueWeight
		} else if t.verb && !short {
			terms[i].weight *= verbWeight
		}
	}
	return terms
}

func in(list, word string) bool { return word != "" && strings.Contains(list, " "+word+" ") }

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
