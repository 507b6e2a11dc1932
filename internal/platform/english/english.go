// Package english is the little of the language that lore needs: the stems by
// which texts are compared, quotations, and regular plurals.
package english

import (
	"strconv"
	"strings"
	"unicode"

	snowball "github.com/kljensen/snowball/english"
)

// Words returns the runs of letters and digits in a text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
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
