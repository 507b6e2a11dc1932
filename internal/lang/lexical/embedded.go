package lexical

import "strings"

// A heredoc is a string whose body is the lines after its opener, up to one that has only its name.
type heredoc struct {
	name   string
	quoted bool // nothing is interpolated
}

// heredoc reads an opener such as <<EOF, <<-'EOF' or <<~EOF.
func (s *scanner) heredoc() bool {
	rest, found := strings.CutPrefix(s.ahead(), "<<")
	if !found {
		return false
	}
	marked := strings.TrimLeft(rest, "-~")
	if s.heredocIn == "" { // The shell allows a space. In Ruby, that makes it the operator.
		marked = strings.TrimLeft(marked, " ")
	}
	named := strings.TrimLeft(marked, `"'\`)
	after := strings.TrimLeftFunc(named, func(r rune) bool { return r < 0x80 && isWord(byte(r)) })
	name := named[:len(named)-len(after)]
	if name == "" || name[0] <= '9' {
		return false
	}
	quoted := len(named) < len(marked)
	if quoted && marked[0] != '\\' {
		after = strings.TrimPrefix(after, marked[:1])
	}
	s.heredocs = append(s.heredocs, heredoc{name, quoted && marked[0] != '"'})
	return s.skip(len(s.ahead()) - len(after))
}

// heredocBodies reads, at the start of a line, the bodies that the line before opened.
func (s *scanner) heredocBodies() {
	pending := s.heredocs
	s.heredocs = nil
	for _, doc := range pending {
		end, found := s.lineOf(doc.name)
		switch {
		case !found: // It was a shift after all.
		case doc.quoted:
			s.body(end, quote{raw: true})
		default:
			s.body(end, quote{code: s.heredocIn})
		}
	}
}

// lineOf returns the start of the next line that has only a name.
func (s *scanner) lineOf(name string) (offset int, found bool) {
	if s.misses > maxMisses {
		return 0, false
	}
	offset = s.at
	for line := range strings.Lines(s.rest()) {
		if strings.TrimSpace(line) == name {
			return offset, true
		}
		offset += len(line)
	}
	s.misses++
	return 0, false
}

// yaml reads quoted and block scalars. Within a plain scalar, as in `a: don't`, their signs mean nothing.
func yaml(s *scanner) bool {
	before := strings.TrimRight(s.text[:s.at], " \t")
	spaced := len(before) < s.at
	if last := len(before) - 1; last >= 0 && before != byteOrderMark &&
		strings.IndexByte("\n[{,", before[last]) < 0 && (!spaced || strings.IndexByte(":-?", before[last]) < 0) {
		return false
	}
	switch s.text[s.at] {
	case '"':
		s.literal(quote{open: `"`, close: `"`, multiline: true})
	case '\'':
		for strings.HasPrefix(s.rest(), "'") { // '' is an apostrophe.
			s.literal(quote{open: `'`, close: `'`, raw: true, multiline: true})
		}
	default:
		return s.blockScalar()
	}
	return true
}

// blockScalar reads from | or > to the last line that is indented as far as the first.
func (s *scanner) blockScalar() bool {
	after := strings.TrimLeft(strings.TrimLeft(s.ahead()[1:], "+-123456789"), " \t\r")
	if after != "" && after[0] != '\n' && after[0] != '#' {
		return false
	}
	header := s.text[strings.LastIndexByte(s.text[:s.at], '\n')+1 : s.at]
	s.skip(len(s.ahead()) - len(after))
	s.comment()
	start := min(s.at+1, len(s.text))
	end, least, seen := start, indentOf(header)+1, false
	for line := range strings.Lines(s.text[start:]) {
		if strings.TrimSpace(line) != "" {
			if indentOf(line) < least {
				break
			}
			if !seen {
				least, seen = indentOf(line), true
			}
		}
		end += len(line)
	}
	s.inside(start, end)
	s.at = end
	return true
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// html reads what is in a script or a style element in its own language.
func html(s *scanner) bool {
	for _, element := range [][2]string{{"script", "javascript"}, {"style", "scss"}} {
		rest, found := strings.CutPrefix(s.ahead(), "<"+element[0])
		if !found || rest == "" || rest[0] != '>' && !isSpace(rest[0]) {
			continue
		}
		tag, _, closed := strings.Cut(rest, ">")
		if !closed || strings.HasSuffix(tag, "/") {
			return false
		}
		s.skip(len("<" + element[0] + tag + ">"))
		inner, _, _ := strings.Cut(s.rest(), "</"+element[0])
		whole, outer := s.text, s.syntax
		s.text = whole[:s.at+len(inner)]
		s.scan(named(element[1]))
		s.text, s.syntax = whole, outer
		return true
	}
	return false
}
