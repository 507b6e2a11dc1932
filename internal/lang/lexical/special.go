package lexical

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The functions here read what a table cannot describe. Each reports whether it consumed anything.

// python reads f-strings.
func python(s *scanner) bool {
	if s.text[s.at] == '#' {
		return s.depth > 0 && s.skip(1) // It is part of a format, as in f"{x:#x}".
	}
	if !slices.Contains([]string{"f", "fr", "rf", "t", "tr", "rt"}, strings.ToLower(s.wordBefore(s.at))) {
		return false
	}
	i := slices.IndexFunc(s.quotes, func(q quote) bool { return strings.HasPrefix(s.rest(), q.open) })
	s.literal(s.quotes[i].with("{"))
	return true
}

func (s *scanner) skip(n int) bool {
	s.at = min(s.at+n, len(s.text))
	return true
}

// javaScript reads regular expressions, and passes over the apostrophes and addresses in the text of JSX.
func javaScript(s *scanner) bool {
	switch rest := s.rest(); {
	case rest[0] == '\'':
		word := s.wordBefore(s.at)
		return word != "" && !expectsValue(word) && s.skip(1)
	case strings.HasPrefix(rest, "//"):
		return (strings.HasSuffix(s.text[:s.at], "http:") || strings.HasSuffix(s.text[:s.at], "https:")) && s.skip(2)
	case strings.HasPrefix(rest, "/*"):
		// As in "image/*". A comment that is stuck to a word ends on its line.
		line, _, _ := strings.Cut(s.ahead(), "\n")
		return s.wordBefore(s.at) != "" && !strings.Contains(line, "*/") && s.skip(2)
	}
	return s.atValue() && s.regexp("")
}

// expectsValue knows the keywords after which a slash cannot divide.
func expectsValue(word string) bool {
	switch word {
	case "return", "typeof", "case", "in", "of", "else", "yield", "await", "throw", "from", "import",
		"if", "elsif", "unless", "when", "while", "and", "or", "not":
		return true
	}
	return false
}

// atValue reports whether a value begins here, and not an operator.
func (s *scanner) atValue() bool {
	end := s.previous()
	before := s.text[:end]
	if end == 0 || strings.HasSuffix(before, "=>") || expectsValue(s.wordBefore(end)) {
		return true
	}
	return strings.IndexByte("(,=:[!&|?{;~+*", before[end-1]) >= 0 && !strings.HasSuffix(before, "++")
}

// regexp reads /…/ if it closes on its line.
func (s *scanner) regexp(code string) bool {
	text, inClass := s.ahead(), false
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch b := text[i]; {
		case b == '\\':
			i++
		case b == '[' || b == ']':
			inClass = b == '['
		case b == '/' && !inClass:
			s.at++
			s.body(s.at+i-1, quote{code: code})
			return s.skip(1)
		}
	}
	return false
}

// body reads a string whose end is known.
func (s *scanner) body(end int, q quote) {
	whole := s.text
	s.text = whole[:end]
	s.literal(q.long())
	s.text = whole
}

// character reads 'x' and '\n'. Any other apostrophe is a lifetime or stands between digits.
func (s *scanner) character() bool {
	rest := s.rest()[1:]
	_, size := utf8.DecodeRuneInString(rest)
	if !strings.HasPrefix(rest, `\`) && !strings.HasPrefix(rest[size:], "'") {
		return false
	}
	s.literal(quote{open: "'", close: "'"})
	return true
}

// cFamily reads characters, and C++'s R"x(…)x".
func cFamily(s *scanner) bool {
	if s.text[s.at] == '\'' {
		return s.character()
	}
	if !slices.Contains([]string{"R", "LR", "uR", "UR", "u8R"}, s.wordBefore(s.at)) {
		return false
	}
	name, _, found := strings.Cut(s.ahead()[1:], "(")
	if !found || len(name) > 16 {
		return false
	}
	s.literal(quote{open: `"` + name + "(", close: ")" + name + `"`, raw: true, multiline: true})
	return true
}

// rust reads characters, and r#"…"#.
func rust(s *scanner) bool {
	if s.text[s.at] == '\'' {
		return s.character()
	}
	rest := s.ahead()[1:]
	hashes := rest[:len(rest)-len(strings.TrimLeft(rest, "#"))]
	if !strings.HasPrefix(rest[len(hashes):], `"`) || !slices.Contains([]string{"", "b", "c"}, s.wordBefore(s.at)) {
		return false
	}
	s.literal(quote{open: "r" + hashes + `"`, close: `"` + hashes, raw: true, multiline: true})
	return true
}

func ruby(s *scanner) bool {
	rest := s.ahead()
	switch rest[0] {
	case '=':
		if strings.HasPrefix(rest, "=begin") && (s.at == 0 || s.text[s.at-1] == '\n') {
			s.blockComment("=begin", "\n=end")
			return true
		}
	case '$': // a global such as $'
		return len(rest) > 1 && strings.IndexByte("\"'`/", rest[1]) >= 0 && s.skip(2)
	case '?': // a character such as ?#
		return len(rest) > 1 && strings.IndexByte("\"'`/#", rest[1]) >= 0 && s.atValue() && s.skip(2)
	case '<':
		return s.heredoc()
	case '/':
		return s.atArgument() && s.regexp("#{")
	case '%':
		return s.atArgument() && s.percent()
	}
	return false
}

// atArgument is atValue for Ruby, where a value may also begin a line, or follow a method's name and a space.
func (s *scanner) atArgument() bool {
	spaced := s.afterSpace() && len(s.rest()) > 1 && !isSpace(s.text[s.at+1]) && s.text[s.at+1] != '='
	return spaced || s.atValue()
}

// percent reads %w[…], %q(…) and their like.
func (s *scanner) percent() bool {
	rest := s.ahead()
	at := 1
	if len(rest) > 1 && strings.IndexByte("qQwWiIrsx", rest[1]) >= 0 {
		at = 2
	}
	const openers, closers = `([{<|!/"'`, `)]}>|!/"'`
	if at >= len(rest) || strings.IndexByte(openers, rest[at]) < 0 || s.misses > maxMisses {
		return false
	}
	opener, closer := rest[at], closers[strings.IndexByte(openers, rest[at])]
	for i, open := s.at+at+1, 0; i < len(s.text); i++ {
		switch b := s.text[i]; {
		case b == '\\':
			i++
		case b == closer && open == 0:
			s.at += at + 1
			if strings.IndexByte("qwis", rest[1]) >= 0 {
				s.body(i, quote{})
			} else {
				s.body(i, quote{code: "#{"})
			}
			return s.skip(1)
		case b == closer:
			open--
		case b == opener:
			open++
		}
	}
	s.misses++
	return false
}

func shell(s *scanner) bool {
	if s.text[s.at] == '\\' {
		return !strings.HasPrefix(s.rest(), "\\\n") && s.skip(2)
	}
	return strings.HasPrefix(s.rest(), "<<<") && s.skip(3) || s.heredoc()
}
