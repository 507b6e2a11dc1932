package analyzers

import (
	"bytes"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A commentLine is one line of a comment, after its marker.
type commentLine struct {
	pos  token.Pos
	text string
}

// commentLines splits a comment group into lines, leaving out directives such as //go:generate.
func (f *file) commentLines(group *ast.CommentGroup) []commentLine {
	if group == nil {
		return nil
	}
	var lines []commentLine
	for _, comment := range group.List {
		if isDirective(comment) {
			continue
		}
		// The parser drops carriage returns from Text, so offsets must come from the file.
		pos, rest := comment.Pos()+2, f.Content[f.Offset(comment.Pos()+2):]
		end := "\n"
		if comment.Text[1] == '*' {
			end = "*/"
		}
		body, _, _ := bytes.Cut(rest, []byte(end))
		for line := range strings.SplitSeq(string(body), "\n") {
			lines = append(lines, commentLine{pos, strings.TrimRight(line, " \t\r")})
			pos += token.Pos(len(line) + 1)
		}
	}
	return lines
}

func isDirective(comment *ast.Comment) bool {
	_, ok := ast.ParseDirective(comment.Slash, comment.Text)
	return ok || slices.ContainsFunc([]string{"//line ", "//export ", "//extern ", "//sys", "//nolint", "// nolint", "// +", "//+"},
		func(prefix string) bool { return strings.HasPrefix(comment.Text, prefix) })
}

// prose returns the lines of a comment that are neither blank nor indented as code is.
func (f *file) prose(group *ast.CommentGroup) []commentLine {
	return slices.DeleteFunc(f.commentLines(group), func(l commentLine) bool { return l.text == "" || l.indented() })
}

func (l commentLine) indented() bool {
	return strings.HasPrefix(l.text, "\t") || strings.HasPrefix(l.text, " \t") || strings.HasPrefix(l.text, "  ")
}

func (l commentLine) trimmed() string { return strings.TrimSpace(l.text) }

// slice returns the place of text[from:to].
func (l commentLine) slice(from, to int) span {
	return span{l.pos + token.Pos(from), l.pos + token.Pos(to)}
}

// whole returns the place of the line without its indentation.
func (l commentLine) whole() span { return l.slice(len(l.text)-len(l.trimmed()), len(l.text)) }

// quotedAt reports whether an offset of the line lies within backquotes, double quotes or brackets.
func (l commentLine) quotedAt(offset int) bool {
	before := l.text[:offset]
	return strings.Count(before, "`")%2 == 1 || strings.Count(before, `"`)%2 == 1 || strings.Count(before, "[") > strings.Count(before, "]")
}

// bodyComments returns the file's comments but for its licence header and any cgo preamble, which are not the author's prose.
func (f *file) bodyComments() []*ast.CommentGroup {
	return slices.DeleteFunc(slices.Clone(f.Syntax.Comments), func(group *ast.CommentGroup) bool {
		if group.Pos() < f.Syntax.Package {
			return group != f.Syntax.Doc || strings.HasPrefix(strings.TrimLeft(group.Text(), " *\n"), "Copyright")
		}
		return slices.ContainsFunc(f.Syntax.Imports, func(spec *ast.ImportSpec) bool {
			return spec.Path.Value == `"C"` && f.line(spec.Pos()) == f.line(group.End())+1
		})
	})
}

// isNote reports whether a line opens a remark that is not a description, such as a TODO.
func isNote(line string) bool {
	return slices.ContainsFunc([]string{"Deprecated", "TODO", "FIXME", "BUG", "NOTE", "Note:", "XXX"},
		func(prefix string) bool { return strings.HasPrefix(line, prefix) })
}
