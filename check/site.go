package check

import (
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/codetext"
)

// A site is where two findings must both stand to be paired. The zero site pairs nothing.
type site struct {
	file        *file
	declaration string
	number      int // of a line, a hunk or a shape, from 1
	text        string
}

func (s site) with(text string) site {
	if s == (site{}) || text == "" {
		return site{}
	}
	s.text = text
	return s
}

func (t *trace) inDeclaration() site { return site{file: t.side.file, declaration: t.Declaration} }

func (t *trace) inDeclarationAndHunk() site {
	s := t.inHunk()
	if s != (site{}) {
		s.declaration = t.Declaration
	}
	return s
}

// onLine is for a line that the change left alone, in a function that it renamed.
func (t *trace) onLine() site {
	line, carried := t.Line, t.old
	if !t.old {
		line, carried = t.side.file.OldLine(t.Line)
	}
	if !carried {
		return site{}
	}
	return site{file: t.side.file, number: line}
}

func (t *trace) inHunk() site {
	hunk := hunkOf(t.side.file.File, t.Line, newSide, -1)
	if t.old {
		hunk = hunkOf(t.side.file.File, t.Line, oldSide, -1)
	}
	if hunk < 0 {
		return site{}
	}
	return site{file: t.side.file, number: hunk + 1}
}

// inLikeDeclaration is for a declaration that moved, in its file or to another, and in which at most names and layout changed.
func (m *matcher) inLikeDeclaration(t *trace) site {
	d, ok := t.side.parsed().Enclosing(t.start)
	if !ok {
		return site{}
	}
	if t.side.shapes[d.Start] == 0 {
		t.side.shapes[d.Start] = m.number(t.side.shape(d))
	}
	return site{number: t.side.shapes[d.Start]}
}

// number gives equal shapes one number, so that a long declaration is not hashed again for each of its findings.
func (m *matcher) number(shape string) int {
	if m.numbers[shape] == 0 {
		m.numbers[shape] = len(m.numbers) + 1
	}
	return m.numbers[shape]
}

// inNamesake is for a declaration that moved to another file and was edited too. What stands in no declaration may move anywhere, unless it is a bare word.
func (t *trace) inNamesake() site {
	if t.isBareWord() {
		return site{}
	}
	return site{declaration: t.Declaration, number: 1}
}

// isBareWord reports whether a finding is a line of plain text with one word, which looks the same wherever it was written.
func (t *trace) isBareWord() bool { return t.side.language == lang.None && len(t.words) < 2 }

// belowSameLine and aboveSameLine are for a bare word. It has moved to another file
// only if a neighbour came with it, or deleting one violation would excuse writing another.
func (t *trace) belowSameLine() site {
	before := strings.TrimSpace(t.side.content[:min(t.start, len(t.side.content))])
	return t.beside(before[strings.LastIndexByte(before, '\n')+1:])
}

func (t *trace) aboveSameLine() site {
	line, _, _ := strings.Cut(strings.TrimSpace(t.side.content[min(t.end, len(t.side.content)):]), "\n")
	return t.beside(line)
}

func (t *trace) beside(line string) site {
	line = strings.TrimSpace(line)
	if !t.isBareWord() || line == "" {
		return site{}
	}
	return site{declaration: line, number: 1}
}

// akin is for a declaration that was renamed and edited at once. It has kept
// half of its words, nearly all of its strings and numbers, and not much more than doubled.
func (m *matcher) akin(old, x *trace) bool {
	if old.Declaration == "" || x.Declaration == "" {
		return false
	}
	key := kinship{old.side, x.side, old.Declaration, x.Declaration}
	if answer, known := m.kin[key]; known {
		return answer
	}
	before, after := old.side.declaration(old.Declaration), x.side.declaration(x.Declaration)
	var kept, literals, lostLiterals int
	for word := range before {
		if after[word] {
			kept++
		}
		if !isName(word) {
			literals++
		}
		if !isName(word) && !after[word] {
			lostLiterals++
		}
	}
	m.kin[key] = kept > 0 && 2*kept >= len(before) && 5*lostLiterals <= literals && len(after) <= 2*len(before)+2
	return m.kin[key]
}

type kinship struct {
	before, after *side
	was, is       string
}

// extracted reports whether a finding's function is new, and is called by the one that had the finding before.
func (m *matcher) extracted(old, x *trace) bool {
	if x.Declaration == "" || old.side.declaration(x.Declaration) != nil {
		return false
	}
	caller := x.side.declaration(old.Declaration)
	return caller != nil && caller[ownName(x.Declaration)]
}

// reworded reports whether a line still has most of its old words. It is asked of lines in which a rule objects to the same text.
func reworded(old, x *trace) bool {
	lost, _ := codetext.Difference(old.words, x.words)
	return 2*len(lost) < len(old.words)
}
