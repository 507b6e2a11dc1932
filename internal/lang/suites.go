package lang

import "strings"

// A suiteFrame is a block of Python that has not ended yet.
type suiteFrame struct {
	block
	indent int // of its statements
}

func (f *suiteFrame) last() *statement { return &f.statements[len(f.statements)-1] }

// A suiteReader builds the outline of a Python file, one logical line at a time.
type suiteReader struct {
	code     string
	open     []suiteFrame // the file is the first
	line     string       // the code from the start of the last logical line on
	codeEnd  int
	brackets []int // where those that are open begin; -1 for one that is no literal
}

// outlineSuites reads Python. ok is false if its brackets or its indentation do not balance.
func outlineSuites(r codeReader) (file block, ok bool) {
	s := suiteReader{code: r.code, open: []suiteFrame{{block: block{kind: suite}}}}
	lineStart, fresh := r.at, true // fresh: there is no code yet on this logical line
	for from, to := r.stretch(); from < to; from, to = r.stretch() {
		for i := from; i < to; i++ {
			c := s.code[i]
			if c <= ' ' {
				if c == '\n' && len(s.brackets) == 0 && (s.codeEnd == 0 || s.code[s.codeEnd-1] != '\\') {
					lineStart, fresh = i+1, true
				}
				continue
			}
			if fresh && !s.beginLine(i, i-lineStart) {
				return block{}, false
			}
			switch c {
			case '(', '[', '{':
				s.openBracket(i, c == '{' || c == '[' && !fresh && strings.IndexByte("=(,:", s.code[s.codeEnd-1]) >= 0)
			case ')', ']', '}':
				if len(s.brackets) == 0 {
					return block{}, false
				}
				s.closeBracket(i)
			default:
				for i+1 < to && isWordByte(s.code[i+1]) {
					i++
				}
			}
			fresh, s.codeEnd = false, i+1
		}
	}
	s.dedent(0)
	file = s.open[0].block
	file.end = len(s.code)
	return file, len(s.brackets) == 0
}

func (s *suiteReader) top() *suiteFrame { return &s.open[len(s.open)-1] }

// beginLine puts a logical line in its place. It reports whether it has one.
func (s *suiteReader) beginLine(at, indent int) bool {
	above := s.line
	s.line = s.code[at:]
	if indent > s.top().indent && above != "" && s.code[s.codeEnd-1] == ':' {
		kind := suite
		if word := wordAt(above, 0); word == "def" || word == "class" || strings.HasPrefix(above, "async def ") {
			kind = body
		}
		s.open = append(s.open, suiteFrame{block{start: s.codeEnd, kind: kind}, indent})
	}
	s.dedent(indent)
	f, word := s.top(), wordAt(s.code, at)
	continues := word == "else" || word == "elif" || word == "except" || word == "finally" || strings.HasPrefix(above, "@")
	if !continues || len(f.statements) == 0 {
		f.statements = append(f.statements, statement{start: at})
	}
	return indent == f.indent && len(s.open) <= maxNesting
}

// dedent ends the suites that are indented further, and the statement that is then the last.
func (s *suiteReader) dedent(indent int) {
	for {
		f := s.top()
		if len(f.statements) > 0 {
			f.last().end = s.codeEnd
		}
		if f.indent <= indent {
			return
		}
		f.end = s.codeEnd
		s.open = s.open[:len(s.open)-1]
		s.top().last().blocks = append(s.top().last().blocks, f.block)
	}
}

func (s *suiteReader) openBracket(at int, isLiteral bool) {
	start := -1
	if isLiteral {
		start = at + 1
	}
	s.brackets = append(s.brackets, start)
}

// closeBracket notes a literal in place of those within it.
func (s *suiteReader) closeBracket(at int) {
	start, last := s.brackets[len(s.brackets)-1], s.top().last()
	s.brackets = s.brackets[:len(s.brackets)-1]
	if start < 0 || at-start < smallestGap {
		return
	}
	for len(last.blocks) > 0 && last.blocks[len(last.blocks)-1].start > start {
		last.blocks = last.blocks[:len(last.blocks)-1]
	}
	last.blocks = append(last.blocks, block{start: start, end: at, kind: literal})
}
