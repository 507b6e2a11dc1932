package lexical

import "strings"

// A syntax is how a language writes its comments and strings.
type syntax struct {
	line      []string    // what opens a comment that runs to the end of the line
	blocks    [][2]string // what opens and closes any other comment
	nested    bool        // a block comment may hold another
	afterGap  bool        // a comment opens only at the start of a line or after a space
	quotes    []quote     // the longest first
	specials  string      // the bytes at which special is asked
	special   func(s *scanner) bool
	heredocIn string // what opens interpolated code in a here document

	stops *[256]bool // the bytes at which anything may begin; see prepare
}

// A quote is one way to write a string.
type quote struct {
	open, close string
	raw         bool   // a backslash is an ordinary character
	multiline   bool   // otherwise a string that is not closed ends with its line
	code        string // what opens interpolated code; it ends in { or (
}

func (x *syntax) prepare() {
	x.stops = &[256]bool{}
	for _, b := range []byte("\n" + x.specials) {
		x.stops[b] = true
	}
	for _, opener := range x.line {
		x.stops[opener[0]] = true
	}
	for _, block := range x.blocks {
		x.stops[block[0][0]] = true
	}
	for _, q := range x.quotes {
		x.stops[q.open[0]] = true
	}
}

// A scanner is a place in a file. Its methods that return a bool say whether they consumed anything.
type scanner struct {
	*syntax
	text  string
	at    int
	spans []Span

	depth    int       // of strings within strings
	heredocs []heredoc // whose bodies begin on the next line
	misses   int       // searches that read to the end of the file in vain
}

// Bounds that keep the work linear, and the stack small, on any input.
const (
	maxDepth  = 64
	maxMisses = 16
)

func (s *scanner) rest() string { return s.text[s.at:] }

// scan reads the rest of the text in a language.
func (s *scanner) scan(x *syntax) {
	x.prepare()
	s.syntax = x
	s.code(0, 0)
}

// code reads up to the first closer that no opener matches, or with neither to the end.
func (s *scanner) code(opener, closer byte) {
	stops := *s.stops
	if opener != 0 {
		stops[opener], stops[closer] = true, true
	}
	for open := 0; s.skipTo(&stops); {
		b := s.text[s.at]
		switch {
		case b == closer && open == 0:
			return
		case b == '\n':
			s.at++
			s.heredocBodies()
		case strings.IndexByte(s.specials, b) >= 0 && s.special(s), s.comment(), s.quoted():
		case b == opener:
			open++
			s.at++
		case b == closer:
			open--
			s.at++
		default:
			s.at++
		}
	}
}

// skipTo moves on to the next of some bytes, and reports whether there is one.
func (s *scanner) skipTo(stops *[256]bool) bool {
	at, text := s.at, s.text
	for at < len(text) && !stops[text[at]] {
		at++
	}
	s.at = at
	return at < len(text)
}

func (s *scanner) comment() bool {
	for _, block := range s.blocks {
		if strings.HasPrefix(s.rest(), block[0]) {
			s.blockComment(block[0], block[1])
			return true
		}
	}
	for _, opener := range s.line {
		if strings.HasPrefix(s.rest(), opener) && (!s.afterGap || s.afterSpace()) {
			s.lineComment(opener)
			return true
		}
	}
	return false
}

func (s *scanner) afterSpace() bool {
	return s.at == 0 || isSpace(s.text[s.at-1]) || s.text[:s.at] == byteOrderMark
}

// lineComment takes a repeated marker, as in /// or ##, as one.
func (s *scanner) lineComment(opener string) {
	end := s.lineEnd(s.at)
	text := strings.TrimLeft(s.text[s.at+len(opener):end], opener)
	s.spans = append(s.spans, Span{Start: s.at, End: end, Comment: true, opener: end - s.at - len(text)})
	s.at = end
}

func (s *scanner) blockComment(opener, closer string) {
	span := Span{Start: s.at, Comment: true, opener: len(opener)}
	s.at += len(opener)
	var stops [256]bool
	stops[opener[0]], stops[closer[0]] = true, true
	for open := 1; open > 0 && s.skipTo(&stops); {
		switch b := s.text[s.at]; {
		case b == closer[0] && strings.HasPrefix(s.rest(), closer):
			open--
			s.at += len(closer)
			span.closer = len(closer)
		case s.nested && strings.HasPrefix(s.rest(), opener):
			open++
			s.at += len(opener)
		default:
			s.at++
		}
	}
	span.End = s.at
	s.spans = append(s.spans, span)
}

func (s *scanner) quoted() bool {
	for _, q := range s.quotes {
		if strings.HasPrefix(s.rest(), q.open) {
			s.literal(q)
			return true
		}
	}
	return false
}

// literal reads a string from its opening quote. With no closing quote, it runs to the end of the text.
func (s *scanner) literal(q quote) {
	s.at += len(q.open)
	start := s.at
	stops := [256]bool{'\\': true, '\n': true}
	for _, mark := range [...]string{q.close, q.code} {
		if mark != "" {
			stops[mark[0]] = true
		}
	}
	for s.skipTo(&stops) {
		switch b := s.text[s.at]; {
		case b == '\n' && !q.multiline:
			s.inside(start, s.at)
			return
		case q.close != "" && b == q.close[0] && strings.HasPrefix(s.rest(), q.close):
			s.inside(start, s.at)
			s.at += len(q.close)
			return
		case q.code == "{" && strings.HasPrefix(s.rest(), "{{"):
			s.at += len("{{")
		case q.code != "" && b == q.code[0] && strings.HasPrefix(s.rest(), q.code) && s.depth < maxDepth:
			s.inside(start, s.at)
			s.interpolation(q.code)
			start = s.at
		case b == '\\' && !q.raw: // Last, because Swift's interpolation opens with a backslash too.
			s.escape(q)
		default:
			s.at++
		}
	}
	s.inside(start, s.at)
}

func (s *scanner) escape(q quote) {
	length := 2
	switch {
	case strings.HasPrefix(s.rest(), "\\\r\n"):
		length = 3
	case q.code == "{" && strings.HasPrefix(s.rest(), `\{`): // A backslash does not hide a brace in an f-string.
		length = 1
	}
	s.at = min(s.at+length, len(s.text))
}

func (s *scanner) interpolation(opener string) {
	s.at += len(opener)
	s.depth++
	if strings.HasSuffix(opener, "(") {
		s.code('(', ')')
	} else {
		s.code('{', '}')
	}
	s.depth--
	s.at = min(s.at+1, len(s.text))
}

// inside records the text of a string.
func (s *scanner) inside(start, end int) {
	if start < end {
		s.spans = append(s.spans, Span{Start: start, End: end})
	}
}

// lineEnd returns the offset of the next line break, or of the end of the text.
func (s *scanner) lineEnd(from int) int {
	if i := strings.IndexByte(s.text[from:], '\n'); i >= 0 {
		return from + i
	}
	return len(s.text)
}

// ahead returns enough of what follows to recognise any opener in.
func (s *scanner) ahead() string { return s.text[s.at:min(s.at+1000, len(s.text))] }

// wordBefore returns the letters and digits that end just before an offset.
func (s *scanner) wordBefore(end int) string {
	start := end
	for start > 0 && isWord(s.text[start-1]) {
		start--
	}
	return s.text[start:end]
}

// previous returns the offset just past the last byte before here that is neither space nor comment.
func (s *scanner) previous() int {
	end := s.at
	for last := len(s.spans) - 1; ; last-- {
		for end > 0 && isSpace(s.text[end-1]) {
			end--
		}
		if last < 0 || !s.spans[last].Comment || s.spans[last].End < end {
			return end
		}
		end = s.spans[last].Start
	}
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\r' || b == '\n' }

func isWord(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || b >= 0x80
}
