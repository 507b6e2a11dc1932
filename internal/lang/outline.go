package lang

import (
	"strings"

	"github.com/lore/lore/internal/lang/lexical"
)

// This file finds the statements and blocks of a file without a parser, many times faster than one.
// Where it is in doubt, it takes two statements for one, which only means that more is parsed.

// A block is what lies between two braces, an indented suite, or a whole file.
type block struct {
	start, end int // without its brackets; a suite starts after its colon
	kind       blockKind
	bracketed  bool // it stands in parentheses or square brackets, as a callback does
	statements []statement
}

type blockKind int

const (
	opaque  blockKind = iota // it may declare names for the code around it, as the braces of an import do
	suite                    // its statements share their names with the code around it
	body                     // it keeps its names to itself
	literal                  // a list or a dictionary in Python, which has no statements
)

// A statement runs from its first token to its last. Any but the first of a block begins a line.
type statement struct {
	start, end int
	blocks     []block
}

// A codeReader steps through the bytes of a file that are in no comment or string.
type codeReader struct {
	code  string
	spans []lexical.Span // those that are still ahead
	at    int
}

func newCodeReader(code string, spans []lexical.Span) codeReader {
	return codeReader{code: code, spans: spans, at: len(code) - len(strings.TrimPrefix(code, "\ufeff"))}
}

// stretch returns the next run of code, which is empty at the end of the file.
func (r *codeReader) stretch() (from, to int) {
	for len(r.spans) > 0 && r.spans[0].Start <= r.at {
		r.at, r.spans = max(r.at, r.spans[0].End), r.spans[1:]
	}
	from, r.at = r.at, len(r.code)
	if len(r.spans) > 0 {
		r.at = r.spans[0].Start
	}
	return from, r.at
}

// wordAt returns the word that starts at an offset, or "".
func wordAt(code string, at int) string {
	end := at
	for end < len(code) && isWordByte(code[end]) {
		end++
	}
	return code[at:end]
}

// wordBefore returns the word that ends at an offset, or "".
func wordBefore(code string, end int) string {
	start := end
	for start > 0 && isWordByte(code[start-1]) {
		start--
	}
	return code[start:end]
}

func isWordByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b == '$' || b >= 0x80
}

// A braceFrame is a block whose closing brace is still to come.
type braceFrame struct {
	block
	indent    int  // of the last statement
	brackets  int  // the ( and [ that are open in it
	header    bool // its last parentheses were those of an if, a for or a while
	decorated bool // it has a decorator, and no body yet
}

func (f *braceFrame) last() *statement { return &f.statements[len(f.statements)-1] }

// maxNesting bounds the depth of an outline, which is walked by recursion.
const maxNesting = 200

// outlineBraces reads a language whose blocks are in braces. ok is false if they do not balance.
func outlineBraces(language Language, r codeReader) (file block, ok bool) {
	code, outer, f := r.code, []braceFrame(nil), braceFrame{block: block{end: len(r.code), kind: suite}}
	lineStart, codeEnd := r.at, 0
	for from, to := r.stretch(); from < to; from, to = r.stretch() {
		for i := from; i < to; i++ {
			c := code[i]
			if c <= ' ' {
				if c == '\n' {
					lineStart = i + 1
				}
				continue
			}
			switch {
			case c == '}':
			case len(f.statements) == 0:
				f.statements, f.indent = append(f.statements, statement{start: i}), i-lineStart
			case codeEnd < lineStart && i-lineStart == f.indent && lineStart > from && f.endsAt(language, code, codeEnd) && beginsStatement(language, code, i):
				f.last().end, f.decorated = codeEnd, false
				f.statements = append(f.statements, statement{start: i})
			}
			switch c {
			case '(', '[':
				if f.brackets == 0 {
					f.header = c == '(' && isHeaderWord(wordBefore(code, codeEnd))
				}
				f.brackets++
			case ')', ']':
				f.brackets--
			case '@':
				f.decorated = true
			case '{':
				outer, f = append(outer, f), braceFrame{block: block{start: i + 1, kind: kindAfter(code[:codeEnd]), bracketed: f.brackets > 0}}
			case '}':
				if len(outer) == 0 || len(outer) > maxNesting || f.brackets != 0 {
					return block{}, false
				}
				inner := f.closed(codeEnd, i)
				outer, f = outer[:len(outer)-1], outer[len(outer)-1]
				f.last().blocks = append(f.last().blocks, inner)
				f.decorated = f.decorated && f.brackets > 0
			default:
				for i+1 < to && isWordByte(code[i+1]) {
					i++
				}
			}
			codeEnd = i + 1
		}
	}
	return f.closed(codeEnd, len(code)), len(outer) == 0 && f.brackets == 0
}

func (f *braceFrame) closed(codeEnd, end int) block {
	if len(f.statements) > 0 {
		f.last().end = codeEnd
	}
	f.end = end
	return f.block
}

// endsAt reports whether the frame's last statement can end at an offset, where its line does.
func (f *braceFrame) endsAt(language Language, code string, end int) bool {
	switch c := code[end-1]; {
	case f.brackets != 0:
		return false
	case c == ';' || c == '}':
		return true
	case language == Java || f.decorated:
		return false
	case c == ')':
		return !f.header
	case !isWordByte(c):
		return c == ']' || c == '"' || c == '\'' || c == '`'
	}
	switch wordBefore(code, end) {
	case "abstract", "as", "async", "await", "case", "class", "const", "declare", "default", "delete", "do", "else", "enum", "export", "extends",
		"from", "function", "get", "implements", "import", "in", "infer", "instanceof", "interface", "is", "keyof", "let", "new", "of", "private",
		"protected", "public", "readonly", "satisfies", "set", "static", "throw", "type", "typeof", "var", "void", "yield":
		return false
	}
	return true
}

func beginsStatement(language Language, code string, at int) bool {
	switch wordAt(code, at) {
	case "":
		return code[at] == '@' && language == Java
	case "as", "catch", "else", "extends", "finally", "from", "implements", "in", "instanceof", "satisfies", "while", "with":
		return false
	}
	return true
}

func isHeaderWord(word string) bool {
	return word == "if" || word == "for" || word == "while" || word == "with" || word == "await"
}

// kindAfter tells a body from the braces in which names are imported, declared or interpolated, by the code before them.
func kindAfter(before string) blockKind {
	switch wordBefore(before, len(before)) {
	case "const", "let", "var", "import", "export", "type", "use":
		return opaque
	case "":
		if before == "" || !strings.Contains(")>]=", before[len(before)-1:]) {
			return opaque
		}
	}
	return body
}
