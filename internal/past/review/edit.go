package review

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/past/history"
)

// An Edit is what the commented code became, or what the reviewer suggested it become.
type Edit struct {
	Known     bool
	Suggested bool
	// Before and After are the whole run of changed lines, which may hold unrelated work.
	Before, After string
	// Became is the part of After that stands where the commented lines stood.
	// Aligned is false when the run was rewritten beyond recognition.
	Became  string
	Aligned bool
}

var suggestion = regexp.MustCompile("(?s)```suggestion[^\n]*\n(.*?)\r?\n?[ \t]*```")

func editOf(r *Comment, t history.Thread) Edit {
	if m := suggestion.FindStringSubmatch(r.Body); m != nil {
		after := firstLines(strings.ReplaceAll(m[1], "\r\n", "\n"), maxLines)
		return Edit{Known: true, Suggested: true, Before: r.Lines, After: after, Became: after, Aligned: true}
	}
	if t.Before == "" && t.After == "" {
		return Edit{}
	}
	e := Edit{Known: true, Before: firstLines(t.Before, maxLines), After: firstLines(t.After, maxLines)}
	if e.After == "" || e.Small() {
		e.Became, e.Aligned = e.After, true
	}
	if strings.Contains(e.Before, "\n") && !strings.Contains(r.Lines, "\n") {
		if line, ok := nearestLine(r.Lines, e.After); ok {
			e.Became, e.Aligned = line, true
		}
	}
	return e
}

// Small reports whether the edit is so short that it is unlikely to hold unrelated work.
func (e Edit) Small() bool {
	return e.Known && strings.Count(e.Before, "\n") < 6 && strings.Count(e.After, "\n") < 6
}

// nearestLine returns the line of text that shares the most tokens with line, if that is half of them.
func nearestLine(line, text string) (nearest string, ok bool) {
	want := Tokens(line)
	best := 0.5
	for candidate := range strings.SplitSeq(text, "\n") {
		got := Tokens(candidate)
		gone, _ := Difference(want, got)
		if share := 2 * float64(len(want)-len(gone)) / float64(len(want)+len(got)+1); share > best {
			best, nearest, ok = share, candidate, true
		}
	}
	return nearest, ok
}

// Difference returns the tokens that only before has, and those that only after has, counting repeats.
func Difference(before, after []string) (gone, come []string) {
	count := map[string]int{}
	for _, token := range before {
		count[token]++
	}
	for _, token := range after {
		if count[token]--; count[token] < 0 {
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

// maxTokens keeps a minified line from costing more than a page of code.
const maxTokens = 400

// Tokens splits code of any language into words and operators.
func Tokens(code string) []string {
	var tokens []string
	start, class := 0, 0
	for i, c := range code + " " {
		next := 0
		switch {
		case c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c):
			next = 1
		case strings.ContainsRune("=:<>!&|+-/*", c):
			next = 2
		case !unicode.IsSpace(c):
			next = 3
		}
		if next == class && class != 3 {
			continue
		}
		if class != 0 {
			if tokens = append(tokens, code[start:i]); len(tokens) == maxTokens {
				break
			}
		}
		start, class = i, next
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
