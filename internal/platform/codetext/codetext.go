// Package codetext splits code of any language into tokens, and searches it, without parsing it.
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
	operator
)

// maxTokens keeps a minified line from costing more than a page of code.
const maxTokens = 400

// Tokens returns the names, numbers, operators and brackets of code: a_1, :=, f, (, ).
func Tokens(code string) []string {
	var tokens []string
	start, current := 0, dropped
	for i, c := range code + "\n" {
		next := classOf(c)
		if next == current && current != single {
			continue
		}
		if current != dropped {
			tokens = append(tokens, code[start:i])
		}
		if len(tokens) == maxTokens {
			break
		}
		start, current = i, next
	}
	return tokens
}

func classOf(c rune) class {
	switch {
	case c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c):
		return letters
	case strings.ContainsRune("=:<>!&|+-/*", c):
		return operator
	case unicode.IsSpace(c):
		return dropped
	}
	return single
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
