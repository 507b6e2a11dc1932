package graduate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/platform/codetext"
)

var bareWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\\[b.](\pL+)(?:\\b|\\\()$`) })

// inContext returns the phrase's expression with what stood around it in every chosen pair. The
// edits changed only http, but http:// is what they had in common, and "net/http" is no violation.
func (ph phrase) inContext(re *regexp.Regexp, pairs []Pair, chosen []int) string {
	m := bareWord().FindStringSubmatch(ph.expr)
	if m == nil {
		return ph.expr
	}
	word := m[1]
	var lefts, rights [][]string
	code, opens := true, true
	for _, i := range chosen {
		p := pairs[i]
		kept := strings.Split(p.After, "\n")
		for n, line := range strings.Split(p.Before, "\n") {
			at := re.FindStringIndex(line)
			if at == nil || slices.Contains(kept, line) {
				continue
			}
			start := at[0] + strings.Index(line[at[0]:], word)
			left := codetext.Pieces(strings.TrimLeft(line[:start], " \t"), -1)
			slices.Reverse(left)
			lefts, rights = append(lefts, left), append(rights, codetext.Pieces(line[start+len(word):], maxLineTokens))
			code, opens = code && p.isCode(), opens && len(left) == 0 && (n == 0 || p.Part == InFile)
			break
		}
	}
	if len(lefts) < 2 {
		return ph.expr
	}
	left, wordBefore := attached(lefts, code)
	right, wordAfter := attached(rights, code)
	if slices.Contains([]string{"//", "#", "/*", "*"}, strings.TrimSpace(strings.Join(left, ""))) {
		left = nil // It opens a comment, where a marker may stand anywhere.
	}
	slices.Reverse(left)
	expr := expression(slices.Concat(left, []string{word}, right))
	if wordBefore && len(right) == 0 {
		expr = `\w` + expr
	}
	if wordAfter {
		expr += `\w`
	}
	switch {
	case len(left)+len(right) > 0 || !opens || isMarker([]string{word}, false):
	case code:
		expr = `^\s*` + strings.TrimPrefix(expr, `\b`)
	case ph.part == InTitle || ph.part == InCommit:
		expr = "^" + strings.TrimPrefix(expr, `\b`)
	}
	return expr
}

// attached returns the tokens that all the sides start with, going away from a word, as far as they
// belong to it. It also reports whether they lead on to another word, as the dot of "requests." does.
func attached(sides [][]string, code bool) (shared []string, toWord bool) {
	every := func(n int, ok func(string) bool) bool {
		return !slices.ContainsFunc(sides, func(side []string) bool { return n >= len(side) || !ok(side[n]) })
	}
	for n := 0; n < min(len(sides[0]), maxPhraseWidth); n++ {
		token := sides[0][n]
		if !every(n, func(other string) bool { return other == token || isNumber(other) && isNumber(token) }) ||
			isBlank(token) && n > 0 || isWord(token) && n > 0 && isBlank(shared[0]) {
			break
		}
		if shared = append(shared, token); token == "(" {
			break // What is passed is the caller's business.
		}
	}
	joins := func(token string) bool { return strings.Contains(".-_/", token) }
	if n := len(shared); n == 1 && joins(shared[0]) && every(n, isWord) {
		return shared, true
	}
	// A lone sign beside a word of prose is the sentence's, and in code a closing one is the statement's.
	if sign := strings.TrimSpace(strings.Join(shared, "")); sign == "" || len(sign) == 1 && (!code || strings.Contains(`;,)"'=`, sign)) {
		return nil, false
	}
	return shared, false
}
