package cond

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// mayMatch is false only for a text that the expression does not match. Go's matcher tries
// every position unless the expression starts with a literal, and looking for a word is far quicker.
func (r *costedRegexp) mayMatch(text string) bool {
	return r.needles == nil || slices.ContainsFunc(r.needles, func(needle string) bool { return strings.Contains(text, needle) })
}

func (r *costedRegexp) matches(text string) bool { return r.mayMatch(text) && r.re.MatchString(text) }

// needles returns texts of which every match holds one, or nil if it knows of none.
func needles(re *syntax.Regexp) []string {
	const most = 32
	var found []string
	switch re.Op {
	case syntax.OpLiteral:
		// The replacement character also matches any byte that is not UTF-8.
		if re.Flags&syntax.FoldCase == 0 && !slices.Contains(re.Rune, utf8.RuneError) {
			return []string{string(re.Rune)}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return needles(re.Sub[0])
	case syntax.OpConcat:
		for _, part := range re.Sub {
			if other := needles(part); shortest(other) > shortest(found) {
				found = other
			}
		}
	case syntax.OpAlternate:
		for _, choice := range re.Sub {
			other := needles(choice)
			if found = append(found, other...); other == nil || len(found) > most {
				return nil
			}
		}
	}
	return found
}

// shortest returns the length of the shortest text, not counting the spaces around it, which every line has.
func shortest(texts []string) int {
	least := 0
	for i, text := range texts {
		if length := len(strings.Trim(text, " ")); i == 0 || length < least {
			least = length
		}
	}
	return least
}
