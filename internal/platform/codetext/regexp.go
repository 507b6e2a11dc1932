package codetext

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Regexp is a regular expression for asking about many lines, few of which match. Go's matcher
// tries every position unless the expression starts with a literal, and looking for a word first is far quicker.
type Regexp struct {
	*regexp.Regexp
	needles []string
}

// Compile is [regexp.Compile] for a [Regexp].
func Compile(source string) (*Regexp, error) {
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return nil, err
	}
	compiled, err := regexp.Compile(source)
	if err != nil {
		return nil, err
	}
	return &Regexp{compiled, needles(parsed)}, nil
}

// MayMatch is false only for a text that the expression does not match.
func (r *Regexp) MayMatch(text string) bool {
	return r.needles == nil || slices.ContainsFunc(r.needles, func(needle string) bool { return strings.Contains(text, needle) })
}

// MatchString reports whether the text holds a match.
func (r *Regexp) MatchString(text string) bool { return r.MayMatch(text) && r.Regexp.MatchString(text) }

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
