// Package english is the little of the language that lore needs: the words and
// stems by which texts are compared, ids, quotations, and regular plurals.
package english

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	snowball "github.com/kljensen/snowball/english"
)

// Words returns the words of a text, in lower case. Marks inside a word stay, as in don't and snake_case.
func Words(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '\'' && c != '_'
	})
	for i, word := range words {
		words[i] = strings.Trim(word, "'_")
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// IsStopWord reports whether a lower-case word is too common to say anything, as "the" is.
func IsStopWord(word string) bool { return snowball.IsStopWord(word) }

// A Stemmer remembers the stems that it has found, since a history repeats its
// words. The zero value is ready, and is not safe for concurrent use.
type Stemmer struct{ known map[string]string }

// Stem returns the stem of a lower-case word.
func (s *Stemmer) Stem(word string) string {
	stem, ok := s.known[word]
	if !ok {
		if s.known == nil {
			s.known = map[string]string{}
		}
		word = strings.Clone(word) // A slice of a long text would keep all of it alive.
		stem = snowball.Stem(word, true)
		s.known[word] = stem
	}
	return stem
}

// Stems returns the stems of the words of a text that are not filler, each once.
func (s *Stemmer) Stems(text string) []string {
	var stems []string
	for _, word := range Words(text) {
		if stem := s.Stem(word); !IsFiller(word) && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// Count returns "1 file" or "2 files".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Noun(n, noun) }

// Noun returns a noun in the form that follows a number.
func Noun(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "x"):
		return noun + "es"
	}
	return noun + "s"
}
