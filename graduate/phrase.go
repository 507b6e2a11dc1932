package graduate

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/english"
)

// differences returns the phrases that set a line apart from what it became, or came from.
//
// Where the line was only touched up, any of the words that changed may be
// the point. Where it was rewritten or deleted, its words say little, and only
// a marker counts: XXX, console.log, PROJ-123.
func differences(line string, others []string, kind phrase, of Pair) []phrase {
	tokens := codetext.Pieces(line, maxLineTokens)
	from, to, touchedUp := changedSpan(tokens, others)
	var phrases []phrase
	if touchedUp && of.isCode() {
		phrases = terse(tokens, from, to, kind)
	}
	for i := range tokens {
		for j := i + 1; j <= min(len(tokens), i+maxPhraseWidth); j++ {
			window := tokens[i:j]
			// A change of no tokens is a gap, which the window must span or end the line at.
			overlaps := i < to && j > from || from == to && (i < from && j > from || j == from && j == len(tokens))
			// A name that is called keeps its parenthesis, or the rule would flag the same word in a comment.
			cutsCall := kind.part == InFile && j < len(tokens) && tokens[j] == "(" && isWord(tokens[j-1])
			if !overlaps || cutsCall || of.isGo() && !inProse(tokens[:i+1]) {
				continue
			}
			first, last := i == 0, j == len(tokens) && len(tokens) < maxLineTokens
			covered := max(min(j, to)-max(i, from), 0)
			kind.rank = (j - i - covered) - 2*covered // as much of the change as can be, and little else
			switch {
			case isBlank(window[0]) && len(window) == 1 && last && touchedUp && !kind.required:
				kind.expr = `[ \t]$`
			case isBlank(window[0]) || isBlank(window[len(window)-1]):
				continue
			case from == to && j == from:
				kind.expr = expression(window) + "$"
				if !hasWord(window) {
					continue
				}
			case isMarker(window, kind.required) || touchedUp && !kind.required && hasWord(tokens[max(i, from):max(min(j, to), i, from)]):
				kind.expr = expression(window)
			case touchedUp && len(window) == 1 && last && !first && kind.part != InFile && strings.Contains(".!?", window[0]):
				kind.expr = expression(window) + "$"
			case touchedUp && len(window) > 1 && hasWord(window) && !kind.required && i <= from && j >= to:
				kind.expr = expression(window)
			default:
				continue
			}
			phrases = append(phrases, kind)
		}
	}
	if firstWord := from == 0 || from > 1 && tokens[from-2] == ":"; touchedUp && firstWord && to-from == 1 && kind.part != InFile && !kind.required {
		phrases = append(phrases, caseOf(tokens, from, others, kind)...)
	}
	return phrases
}

const operators = "=!<>&|+-*?"

// terse returns the phrases for a change that would be too small to mean anything in prose:
// an operator between blanks, a short keyword, or a name that gained a number.
func terse(tokens []string, from, to int, kind phrase) []phrase {
	kind.rank = -1
	i, j := from, to
	for i > 0 && strings.Contains(operators, tokens[i-1]) {
		i--
	}
	for j < len(tokens) && strings.Contains(operators, tokens[j]) {
		j++
	}
	switch operator := strings.Join(tokens[i:j], ""); {
	case len(operator) > 1 && strings.Trim(operator, operators) == "" && i > 0 && j < len(tokens) && isBlank(tokens[i-1]) && isBlank(tokens[j]):
		kind.expr = " " + regexp.QuoteMeta(operator) + " "
	case to == from+1 && isWord(tokens[from]) && len(tokens[from]) > 2 && !hasWord(tokens[from:to]):
		kind.expr = expression(tokens[from:to])
	case to == from && from > 0 && hasWord(tokens[from-1:from]) && (from == len(tokens) || isBlank(tokens[from])):
		kind.expr, kind.rank = expression(tokens[from-1:from]), maxPhraseWidth
	default:
		return nil
	}
	return []phrase{kind}
}

// caseOf returns the phrase for a first word whose only fault was the case of its first letter.
func caseOf(tokens []string, at int, others []string, kind phrase) []phrase {
	if !slices.ContainsFunc(others, func(other string) bool { return strings.EqualFold(other, strings.Join(tokens, "")) }) {
		return nil
	}
	kind.expr, kind.rank = `^`, -2*maxPhraseWidth
	if at > 0 {
		kind.expr += `[^:]+: `
	}
	if first, _ := utf8.DecodeRuneInString(tokens[at]); unicode.IsUpper(first) {
		kind.expr += `[A-Z][a-z]`
	} else {
		kind.expr += `[a-z]`
	}
	return []phrase{kind}
}

// changedSpan finds the other line that is most like tokens, and the stretch
// in which they differ. It is touched up if most of the shorter one stayed.
func changedSpan(tokens, others []string) (from, to int, touchedUp bool) {
	from, to = 0, len(tokens)
	for _, line := range others {
		other := codetext.Pieces(line, maxLineTokens)
		shorter := min(len(tokens), len(other))
		head, tail := 0, 0
		for head < shorter && tokens[head] == other[head] {
			head++
		}
		for head+tail < shorter && tokens[len(tokens)-1-tail] == other[len(other)-1-tail] {
			tail++
		}
		changed := len(tokens) - head - tail
		small := changed <= maxPhraseWidth && (len(other)-head-tail <= 3*maxPhraseWidth && changed > 0 || len(other)-head-tail <= maxPhraseWidth)
		if small && 2*(head+tail) >= shorter && head+tail > 0 && (!touchedUp || changed < to-from) {
			from, to, touchedUp = head, len(tokens)-tail, true
		}
	}
	return from, to, touchedUp
}

// inProse reports whether the last of the tokens of a line of Go is in a comment. Code is left to patterns.
func inProse(tokens []string) bool {
	text := strings.Join(tokens, "")
	return strings.Contains(text[:len(text)-len(tokens[len(tokens)-1])], "//")
}

func isBlank(token string) bool { return token[0] == ' ' || token[0] == '\t' }

func isNumber(token string) bool { return '0' <= token[0] && token[0] <= '9' }

func isWord(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return unicode.IsLetter(first)
}

func hasWord(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(token string) bool {
		return isWord(token) && len(token) > 2 && !english.IsStopWord(strings.ToLower(token))
	})
}

var (
	ticket = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[A-Z]{2,}-\d+|(?:[A-Z][a-z]+:? )?#\d+|[A-Z][a-z]+(?:-[A-Za-z]+)+:)$`)
	})
	marker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:XXX+|FIXME|HACK|WIP|DEBUG|TBD|TODO|DO NOT \w+|[a-zA-Z]{2,}(?:[._][a-zA-Z]{2,})?\(|[a-z]{2,} -[a-z]+)$`)
	})
)

func isMarker(tokens []string, required bool) bool {
	text := strings.Join(tokens, "")
	return ticket().MatchString(text) || !required && marker().MatchString(text)
}

// expression matches the tokens as whole words, with any number for a number.
func expression(tokens []string) string {
	var out strings.Builder
	if isWord(tokens[0]) {
		out.WriteString(boundary(tokens[0][0]))
	}
	for _, token := range tokens {
		if isNumber(token) {
			out.WriteString(`\d+`)
		} else {
			out.WriteString(strings.ReplaceAll(regexp.QuoteMeta(token), "\t", `\t`))
		}
	}
	if last := tokens[len(tokens)-1]; isWord(last) {
		out.WriteString(boundary(last[len(last)-1]))
	}
	return out.String()
}

// boundary is \b beside the letters that \b knows.
func boundary(letter byte) string {
	if letter < utf8.RuneSelf {
		return `\b`
	}
	return ""
}

// numberedLink has the part of an address that comes before the number of an issue, a change or the like.
var numberedLink = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`https?://([\w.-]+/[^\s\d]*)\d+`) })

// links returns a phrase for each form of link that gave way to another with the same number.
func links(gone, added string, part Part) []phrase {
	var phrases []phrase
	for _, m := range numberedLink().FindAllStringSubmatch(gone, maxLines) {
		_, number, _ := strings.Cut(m[0], m[1])
		if strings.Contains(added, number) && !strings.Contains(added, m[1]) {
			expr := regexp.QuoteMeta(m[1]) + `\d+`
			if part == InCommit { // Not as the value of a trailer, where the forge itself links to the change.
				expr = `(^|[^: ]|[^:] )https?://` + expr
			}
			phrases = append(phrases, phrase{part: part, expr: expr, rank: -3 * maxPhraseWidth})
		}
	}
	return phrases
}
