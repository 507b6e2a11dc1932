package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is a piece of code that need not parse.
type Token struct {
	Kind   TokenKind
	Text   string
	Offset int
}

// TokenKind tells tokens apart.
type TokenKind int

// The kinds of token.
const (
	Word        TokenKind = iota // letters, digits and _
	Punctuation                  // one character: "==" is two tokens
	Quoted                       // a string, with its prefix and quotes
)

// Tokens splits code into words, strings and punctuation, and leaves out its comments.
func (l Language) Tokens(code string) []Token {
	var tokens []Token
	for at := 0; at < len(code); {
		rest := code[at:]
		r, size := utf8.DecodeRuneInString(rest)
		word := len(rest) - len(strings.TrimLeftFunc(rest, isWordRune))
		kind := Punctuation
		if n := l.commentLength(rest); n > 0 || unicode.IsSpace(r) {
			at += max(n, size)
			continue
		}
		if n := l.stringLength(rest[word:]); n > 0 && (word == 0 || word <= 2 && strings.Trim(rest[:word], "rbfuRBFUL8") == "") {
			kind, size = Quoted, word+n
		} else if word > 0 {
			kind, size = Word, word
		}
		tokens = append(tokens, Token{kind, rest[:size], at})
		at += size
	}
	return tokens
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func (l Language) commentLength(code string) int {
	hash := l == Python || l == Ruby
	switch {
	case hash && code[0] == '#', !hash && strings.HasPrefix(code, "//"):
		line, _, _ := strings.Cut(code, "\n")
		return len(line)
	case !hash && strings.HasPrefix(code, "/*"):
		_, rest, _ := strings.Cut(code[2:], "*/")
		return len(code) - len(rest)
	}
	return 0
}

func (l Language) stringLength(code string) int {
	if code == "" || !strings.Contains("\"'`", code[:1]) {
		return 0
	}
	quote := code[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(code, triple) {
		quote = triple
	}
	for i := len(quote); i < len(code); i++ {
		switch {
		case strings.HasPrefix(code[i:], quote):
			return i + len(quote)
		case code[i] == '\\':
			i++
		case code[i] == '\n' && (quote == `"` || quote == "'"), l == Rust && quote == "'" && i > 2:
			return 0
		}
	}
	return 0
}
