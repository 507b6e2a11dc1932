package export

import (
	"errors"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

const goQuotes = "\"`"

// literalRegexp turns a regular expression over a string's value into one over
// its spelling between any of the quotes, for tools that see only the text. An escape by
// number, such as \x41, counts as some character outside ASCII.
func literalRegexp(source, quotes string) (string, error) {
	re, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return "", err
	}
	var spellings []string
	for _, quote := range quotes {
		s := spelling{quote: quote}
		var bodies []string
		for _, parts := range branches(re) {
			bodies = append(bodies, s.whole(parts))
		}
		if s.anchored {
			return "", errors.New("its condition has a ^ or $ in the middle of a regular expression over a value")
		}
		spellings = append(spellings, string(quote)+group(bodies...)+string(quote))
	}
	return "^" + group(spellings...) + "$", nil
}

// branches lists a regular expression's alternatives, each as a sequence, so that anchors come to the ends.
func branches(re *syntax.Regexp) [][]*syntax.Regexp {
	anchored := strings.ContainsAny(re.String(), "^$") || strings.Contains(re.String(), `\A`) || strings.Contains(re.String(), `\z`)
	var all [][]*syntax.Regexp
	switch {
	case anchored && (re.Op == syntax.OpAlternate || re.Op == syntax.OpCapture):
		for _, sub := range re.Sub {
			all = append(all, branches(sub)...)
		}
		return all
	case re.Op == syntax.OpConcat:
		last := len(re.Sub) - 1
		for _, head := range branches(re.Sub[0]) {
			for _, tail := range branches(re.Sub[last]) {
				all = append(all, slices.Concat(head, re.Sub[1:last], tail))
			}
		}
		return all
	}
	return [][]*syntax.Regexp{{re}}
}

type spelling struct {
	quote    rune
	anchored bool // an anchor was met where it cannot be kept
}

func (s *spelling) whole(parts []*syntax.Regexp) string {
	before, after := `(?s:[^\\]|\\.)*`, `(?s:.*)`
	if s.quote == '`' {
		before = after
	}
	for ; len(parts) > 0 && parts[0].Op == syntax.OpBeginText; parts = parts[1:] {
		before = ""
	}
	for ; len(parts) > 0 && parts[len(parts)-1].Op == syntax.OpEndText; parts = parts[:len(parts)-1] {
		after = ""
	}
	return before + s.print(&syntax.Regexp{Op: syntax.OpConcat, Sub: parts}) + after
}

func (s *spelling) print(re *syntax.Regexp) string {
	var subs []string
	for _, sub := range re.Sub {
		subs = append(subs, s.print(sub))
	}
	switch re.Op {
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			ranges := []rune{r, r}
			for other := unicode.SimpleFold(r); re.Flags&syntax.FoldCase != 0 && other != r; other = unicode.SimpleFold(other) {
				ranges = append(ranges, other, other)
			}
			subs = append(subs, s.class(ranges))
		}
	case syntax.OpCharClass:
		return s.class(re.Rune)
	case syntax.OpAnyChar:
		return s.class([]rune{0, unicode.MaxRune})
	case syntax.OpAnyCharNotNL:
		return s.class([]rune{0, '\n' - 1, '\n' + 1, unicode.MaxRune})
	case syntax.OpAlternate:
		return group(subs...)
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		return "(?:" + subs[0] + ")" + printRepeat(re)
	case syntax.OpBeginText, syntax.OpEndText, syntax.OpBeginLine, syntax.OpEndLine:
		s.anchored = true
	case syntax.OpWordBoundary, syntax.OpNoWordBoundary, syntax.OpNoMatch:
		return re.String()
	}
	return strings.Join(subs, "")
}

// class spells one character out of pairs of first and last runes.
func (s *spelling) class(ranges []rune) string {
	has := func(r rune) bool {
		return slices.ContainsFunc(slices.Collect(slices.Chunk(ranges, 2)), func(pair []rune) bool { return pair[0] <= r && r <= pair[1] })
	}
	var ways []string
	plain := ranges
	if s.quote != '`' {
		plain = nil
		for pair := range slices.Chunk(ranges, 2) { // A backslash never stands for itself.
			if pair[0] < '\\' {
				plain = append(plain, pair[0], min(pair[1], '\\'-1))
			}
			if pair[1] > '\\' {
				plain = append(plain, max(pair[0], '\\'+1), pair[1])
			}
		}
		for i, r := range "\a\b\f\n\r\t\v\"\\" {
			if has(r) {
				ways = append(ways, `\\`+[]string{"a", "b", "f", "n", "r", "t", "v", `"`, `\\`}[i])
			}
		}
		if has(unicode.ReplacementChar) {
			ways = append(ways, `\\(?:[0-7x]..|u.{4}|U.{8})`)
		}
	}
	switch {
	case len(plain) == 2 && plain[0] == plain[1]:
		ways = append(ways, (&syntax.Regexp{Op: syntax.OpLiteral, Rune: plain[:1]}).String())
	case len(plain) > 0:
		ways = append(ways, (&syntax.Regexp{Op: syntax.OpCharClass, Rune: plain}).String())
	}
	return group(ways...)
}

// group joins alternatives so that the result can stand in a sequence.
func group(alternatives ...string) string {
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	return "(?:" + strings.Join(alternatives, "|") + ")"
}
