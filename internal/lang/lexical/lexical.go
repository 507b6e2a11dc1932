// Package lexical tells code from comments and strings, in every language that
// lore parses and in many that it does not, such as shell, YAML and SQL.
//
// It reads a file once from the start and builds no tree, so it is fast, needs
// no cgo and gives an answer for code that does not compile. A file of an
// unknown type has neither comments nor strings.
package lexical

import (
	"strings"
	"unicode/utf8"
)

// A Span is a comment with its markers, or the text inside a string. The code
// that a string interpolates, as in `${x}`, lies between two spans.
type Span struct {
	Start, End int
	Comment    bool

	opener, closer int // the lengths of a comment's markers
}

// Spans returns the comments and strings of a file, in order.
func Spans(path, content string) []Span {
	syntax := syntaxOf(path, content)
	if syntax == nil {
		return nil
	}
	s := &scanner{text: content, at: len(content) - len(strings.TrimPrefix(content, byteOrderMark))}
	s.scan(syntax)
	return s.spans
}

const byteOrderMark = "\ufeff"

// A Line is one line of a file, without its line end.
type Line struct {
	// Code has a space for each character of a comment or inside a string, so its columns are the line's.
	Code string
	// Comment is the text of the line's comments, without their markers and the space around it.
	Comment string
}

// Lines returns every line of a file.
func Lines(path, content string) []Line {
	spans := Spans(path, content)
	lines := make([]Line, 0, strings.Count(content, "\n")+1)
	offset := 0
	for whole := range strings.Lines(content) {
		start, end := offset, offset+len(strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r"))
		if start == 0 && strings.HasPrefix(whole, byteOrderMark) {
			start = len(byteOrderMark)
		}
		for len(spans) > 0 && spans[0].End <= start {
			spans = spans[1:]
		}
		lines = append(lines, split(content, start, end, spans))
		offset += len(whole)
	}
	return lines
}

// split divides the line from start to end. None of the spans ends before it.
func split(content string, start, end int, spans []Span) Line {
	if len(spans) == 0 || spans[0].Start >= end {
		return Line{Code: content[start:end]}
	}
	var code strings.Builder
	var comments []string
	code.Grow(end - start)
	done := start
	for _, span := range spans {
		if span.Start >= end {
			break
		}
		from, to := max(span.Start, start), min(span.End, end)
		code.WriteString(content[done:from])
		for range utf8.RuneCountInString(content[from:to]) {
			code.WriteByte(' ')
		}
		done = to
		if text := span.textWithin(content, start, end); text != "" {
			comments = append(comments, text)
		}
	}
	code.WriteString(content[done:end])
	return Line{Code: code.String(), Comment: strings.Join(comments, " ")}
}

// textWithin returns what a comment says on one line, or "" for a string.
func (s Span) textWithin(content string, start, end int) string {
	from, to := max(s.Start+s.opener, start), min(s.End-s.closer, end)
	if !s.Comment || from >= to {
		return ""
	}
	text := strings.TrimSpace(content[from:to])
	if strings.HasPrefix(content[s.Start:], "/*") { // The stars down the side are markers too.
		text = strings.TrimSpace(strings.TrimLeft(text, "*"))
	}
	return text
}
