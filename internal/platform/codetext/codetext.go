// Package codetext splits code of any language into tokens, without parsing it.
package codetext

import (
	"strings"
	"unicode"
)

// A class says which neighbouring characters make one token.
type class int

const (
	dropped class = iota
	single        // never joins its neighbour
	letters
	digits
	operator
	blanks
)

// maxTokens keeps a minified line from costing more than a page of code.
const maxTokens = 400

// Tokens returns the names, numbers, operators and brackets of code: a_1, :=, f, (, ).
func Tokens(code string) []string {
	return split(code, maxTokens, func(c rune) class {
		switch {
		case c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c):
			return letters
		case strings.ContainsRune("=:<>!&|+-/*", c):
			return operator
		case unicode.IsSpace(c):
			return dropped
		}
		return single
	})
}

// Pieces cuts a line more finely than [Tokens], and keeps its blanks, so that the
// pieces join up to the line again: a, _, 1, " ", :, =. A negative limit means all.
func Pieces(line string, limit int) []string {
	return split(line, limit, func(c rune) class {
		switch {
		case unicode.IsLetter(c):
			return letters
		case '0' <= c && c <= '9':
			return digits
		case c == ' ' || c == '\t':
			return blanks
		case c == '\n':
			return dropped
		}
		return single
	})
}

func split(text string, limit int, classOf func(rune) class) []string {
	var tokens []string
	start, current := 0, dropped
	for i, c := range text + "\n" {
		next := classOf(c)
		if next == current && current != single {
			continue
		}
		if current != dropped {
			tokens = append(tokens, text[start:i])
		}
		if len(tokens) == limit {
			break
		}
		start, current = i, next
	}
	return tokens
}

// IsWord reports whether a token is a name or a keyword.
func IsWord(token string) bool {
	for _, c := range token {
		return c == '_' || unicode.IsLetter(c)
	}
	return false
}

// Difference returns the tokens that only before has, and those that only after has, counting repeats.
func Difference(before, after []string) (gone, come []string) {
	count := map[string]int{}
	for _, token := range before {
		count[token]++
	}
	for _, token := range after {
		count[token]--
		if count[token] < 0 {
			come = append(come, token)
		}
	}
	for _, token := range before {
		if count[token] > 0 {
			count[token]--
			gone = append(gone, token)
		}
	}
	return gone, come
}
