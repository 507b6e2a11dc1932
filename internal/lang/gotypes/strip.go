package gotypes

import (
	"bytes"
	"unicode"
)

// stripBodies empties the bodies of a file's top-level functions and drops its
// comments, which leaves the parser a fraction of the text. Lines keep their
// numbers. A file whose brackets do not balance is returned as it is.
func stripBodies(src []byte) []byte {
	out := make([]byte, 0, len(src)/4)
	depth, inHeader, inBody := 0, false, false
	for i := 0; i < len(src); {
		c, end, keep := src[i], i+1, !inBody
		switch c {
		case '/':
			if end = commentEnd(src, i); end > i+1 && keep {
				out, keep = append(out, ' '), false
			}
		case '"', '\'', '`':
			end = literalEnd(src, i)
		case '(', '[':
			depth++
		case '{':
			if depth++; depth == 1 && inHeader && !opensType(out) {
				inHeader, inBody = false, true
			}
		case ')', ']', '}':
			if depth--; depth == 0 && inBody {
				inBody, keep = false, true
			}
		case '\n', ';':
			if depth == 0 {
				inHeader = c == '\n' && bytes.HasPrefix(src[end:], []byte("func "))
			}
		default:
			for end < len(src) && !significant(src[end]) {
				end++
			}
		}
		if end < 0 {
			return src
		}
		if keep {
			out = append(out, src[i:end]...)
		} else if c == '\n' {
			out = append(out, '\n')
		} else if c == '/' || c == '`' {
			out = append(out, bytes.Repeat([]byte{'\n'}, bytes.Count(src[i:end], []byte{'\n'}))...)
		}
		i = end
	}
	if depth != 0 {
		return src
	}
	return out
}

func significant(c byte) bool {
	switch c {
	case '/', '"', '\'', '`', '(', '[', '{', ')', ']', '}', '\n', ';':
		return true
	}
	return false
}

// opensType reports whether a brace after this text belongs to a result type, as in "func f() struct{".
func opensType(before []byte) bool {
	before = bytes.TrimRight(before, " \t\r")
	rest := bytes.TrimRightFunc(before, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	word := string(before[len(rest):])
	return word == "struct" || word == "interface"
}

// commentEnd returns the end of the comment or lone slash at i, or -1 if the comment is not closed.
func commentEnd(src []byte, i int) int {
	switch {
	case bytes.HasPrefix(src[i:], []byte("//")):
		if n := bytes.IndexByte(src[i:], '\n'); n >= 0 {
			return i + n
		}
		return len(src)
	case bytes.HasPrefix(src[i:], []byte("/*")):
		if n := bytes.Index(src[i+2:], []byte("*/")); n >= 0 {
			return i + n + 4
		}
		return -1
	}
	return i + 1
}

// literalEnd returns the end of the string or character at i, or -1 if it is not closed.
func literalEnd(src []byte, i int) int {
	quote := src[i]
	for i++; i < len(src); i++ {
		switch c := src[i]; {
		case c == quote:
			return i + 1
		case quote == '`':
		case c == '\\':
			i++
		case c == '\n':
			return -1
		}
	}
	return -1
}
