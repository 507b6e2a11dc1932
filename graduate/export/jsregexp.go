package export

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// jsRegexp rewrites a Go regular expression as the source of a JavaScript one
// with the u flag and no other. It prints the parsed form, because the two
// languages disagree on \s, ., $, flags and case folding.
func jsRegexp(source string) (string, error) {
	re, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return "", err
	}
	return printRegexp(re), nil
}

func printRegexp(re *syntax.Regexp) string {
	switch re.Op {
	case syntax.OpNoMatch:
		return `[]`
	case syntax.OpLiteral:
		var out strings.Builder
		for _, r := range re.Rune {
			out.WriteString(printLiteral(r, re.Flags&syntax.FoldCase != 0))
		}
		return out.String()
	case syntax.OpCharClass:
		return printClass(re.Rune)
	case syntax.OpAnyCharNotNL:
		return `[^\n]`
	case syntax.OpAnyChar:
		return `[^]`
	case syntax.OpBeginLine:
		return `(?<=^|\n)`
	case syntax.OpEndLine:
		return `(?=\n|$)`
	case syntax.OpBeginText:
		return `^`
	case syntax.OpEndText:
		return `$`
	case syntax.OpWordBoundary:
		return `\b`
	case syntax.OpNoWordBoundary:
		return `(?<=^|[^])\B` // V8 would also find \B between the halves of a surrogate pair.
	case syntax.OpCapture:
		return "(?:" + printRegexp(re.Sub[0]) + ")"
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		return printAtom(re.Sub[0]) + printRepeat(re)
	case syntax.OpConcat, syntax.OpAlternate:
		parts := make([]string, len(re.Sub))
		for i, sub := range re.Sub {
			if parts[i] = printRegexp(sub); re.Op == syntax.OpConcat && sub.Op == syntax.OpAlternate {
				parts[i] = "(?:" + parts[i] + ")"
			}
		}
		if re.Op == syntax.OpAlternate {
			return strings.Join(parts, "|")
		}
		return strings.Join(parts, "")
	}
	return `(?:)`
}

func printAtom(re *syntax.Regexp) string {
	single := re.Op == syntax.OpLiteral && len(re.Rune) == 1
	if single || slices.Contains([]syntax.Op{syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL, syntax.OpCapture}, re.Op) {
		return printRegexp(re)
	}
	return "(?:" + printRegexp(re) + ")"
}

// printRepeat leaves out laziness, which cannot change whether there is a match.
func printRepeat(re *syntax.Regexp) string {
	switch {
	case re.Op == syntax.OpStar:
		return "*"
	case re.Op == syntax.OpPlus:
		return "+"
	case re.Op == syntax.OpQuest:
		return "?"
	case re.Max < 0:
		return fmt.Sprintf("{%d,}", re.Min)
	case re.Max == re.Min:
		return fmt.Sprintf("{%d}", re.Min)
	}
	return fmt.Sprintf("{%d,%d}", re.Min, re.Max)
}

func printLiteral(r rune, fold bool) string {
	ranges := []rune{r, r}
	for other := unicode.SimpleFold(r); fold && other != r; other = unicode.SimpleFold(other) {
		ranges = append(ranges, other, other)
	}
	if len(ranges) > 2 || r == unicode.ReplacementChar {
		return printClass(ranges)
	}
	return escapeRune(r, `\^$.*+?()[]{}|/`)
}

// printClass prints pairs of first and last runes.
func printClass(ranges []rune) string {
	open := "["
	if n := len(ranges); n > 0 && ranges[0] == 0 && ranges[n-1] == unicode.MaxRune {
		gaps := make([]rune, 0, n)
		for i := 1; i < n-1; i += 2 {
			gaps = append(gaps, ranges[i]+1, ranges[i+1]-1)
		}
		open, ranges = "[^", gaps
	}
	const special = `\^$[]-/`
	var out strings.Builder
	for pair := range slices.Chunk(ranges, 2) {
		out.WriteString(escapeRune(pair[0], special))
		if pair[1] > pair[0]+1 {
			out.WriteByte('-')
		}
		if pair[1] > pair[0] {
			out.WriteString(escapeRune(pair[1], special))
		}
		// Go reads a byte that is not UTF-8 as U+FFFD; the script keeps it as a lone surrogate.
		if pair[0] <= unicode.ReplacementChar && unicode.ReplacementChar <= pair[1] {
			out.WriteString(`\u{dc80}-\u{dcff}`)
		}
	}
	return open + out.String() + "]"
}

func escapeRune(r rune, special string) string {
	switch {
	case strings.ContainsRune(special, r):
		return `\` + string(r)
	case r == '\n':
		return `\n`
	case r == '\r':
		return `\r`
	case r == '\t':
		return `\t`
	case r < ' ' || r > '~':
		return fmt.Sprintf(`\u{%x}`, r)
	}
	return string(r)
}
