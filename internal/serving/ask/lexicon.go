package ask

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A lexicon turns prose into the stems that it is found by.
type lexicon struct{ stemmer english.Stemmer }

func (x *lexicon) stem(word string) string { return x.stemmer.Stem(vocabulary().sameAs(word)) }

// phraseAt returns the phrase that some words start with, if there is one.
func (x *lexicon) phraseAt(words []string) (phrase, bool) {
	hasStem := func(word, stem string) bool { return x.stemmer.Stem(word) == stem }
	for _, p := range vocabulary().phrases[x.stemmer.Stem(words[0])] {
		if len(words) >= len(p.stems) && slices.EqualFunc(words[:len(p.stems)], p.stems, hasStem) {
			return p, true
		}
	}
	return phrase{}, false
}

// A text is a sentence, a heading or a line of code.
type text struct {
	words []string // in lower case
	stems []string // of its phrases, and of the words that are not stop words
}

func (x *lexicon) read(prose string) text {
	prose = plainWords(prose)
	t := text{words: slices.Concat(english.Words(prose), humps(prose), compounds(prose))}
	for i, word := range t.words {
		if p, ok := x.phraseAt(t.words[i:]); ok {
			t.stems = append(t.stems, x.stem(p.means))
		}
		if !english.IsStopWord(word) {
			t.stems = append(t.stems, x.stem(word))
		}
	}
	return t
}

// humps returns the parts of the names that are in camelCase.
func humps(prose string) []string {
	var parts []string
	for word := range strings.FieldsFuncSeq(prose, func(c rune) bool { return !unicode.IsLetter(c) }) {
		start := 0
		for i := 1; i < len(word); i++ {
			if 'a' <= word[i-1] && word[i-1] <= 'z' && 'A' <= word[i] && word[i] <= 'Z' {
				parts, start = append(parts, strings.ToLower(word[start:i])), i
			}
		}
		if start > 0 {
			parts = append(parts, strings.ToLower(word[start:]))
		}
	}
	return parts
}

// compounds returns names such as go.mod and ts-ignore, each as one word.
func compounds(prose string) []string {
	const marks = "-.+"
	var names []string
	for name := range strings.FieldsFuncSeq(prose, func(c rune) bool { return !unicode.IsLetter(c) && !strings.ContainsRune(marks, c) }) {
		if strings.ContainsAny(strings.Trim(name, marks), marks) {
			names = append(names, strings.Join(english.Words(name), ""))
		}
	}
	return names
}

var (
	link       = lazy.Regexp(`https?://\S+`)
	changeName = lazy.Regexp(`(?i)\b(?:pull|merge)[ _-]requests?\b`)
	innerMarks = strings.NewReplacer("_", " ", "'", " ")
)

// plainWords gives one name to what each forge names differently, and cuts snake_case, since a question may name half of it.
func plainWords(prose string) string {
	if strings.Contains(prose, "://") {
		prose = link().ReplaceAllString(prose, " ")
	}
	if strings.Contains(prose, "equest") {
		prose = changeName().ReplaceAllString(prose, "pr")
	}
	return innerMarks.Replace(prose)
}
