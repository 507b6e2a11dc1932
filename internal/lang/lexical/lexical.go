// Package lexical tells code from comments and strings, in every language that
// lore parses and in many that it does not, such as shell, YAML and SQL.
//
// It reads a file once from the start and builds no tree, so it is fast, needs
// no cgo and gives an answer for code that does not compile. A file of an
// unknown type has neither comments nor strings.
package lexical

import (
	"sort"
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
	f := Read(path, content)
	lines := make([]Line, f.Len())
	for i := range lines {
		lines[i] = f.Line(i)
	}
	return lines
}

// A File divides a line when it is asked for, which is quicker for those who need few. It counts them from 0.
type File struct {
	content string
	spans   []Span
	starts  []int // of the lines, and last the end of the content
}

// Read finds the lines, comments and strings of a file.
func Read(path, content string) File {
	f := File{content: content, spans: Spans(path, content), starts: make([]int, 1, strings.Count(content, "\n")+2)}
	for line := range strings.Lines(content) {
		f.starts = append(f.starts, f.starts[f.Len()]+len(line))
	}
	return f
}

// Len returns the number of lines.
func (f File) Len() int { return len(f.starts) - 1 }

// Text returns a line as it is written, without its line end.
func (f File) Text(i int) string {
	return strings.TrimSuffix(strings.TrimSuffix(f.content[f.starts[i]:f.starts[i+1]], "\n"), "\r")
}

// Line returns a line's code and its comment.
func (f File) Line(i int) Line {
	start, end := f.starts[i], f.starts[i]+len(f.Text(i))
	if start == 0 && strings.HasPrefix(f.content, byteOrderMark) {
		start = len(byteOrderMark)
	}
	first := sort.Search(len(f.spans), func(k int) bool { return f.spans[k].End > start })
	return split(f.content, start, end, f.spans[first:])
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
