package check

import (
	"bytes"
	"context"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/check/change"
)

// A pairing lists the functions that a change left alone in one file. They read
// the same on both sides and so does all that they can see of the file, so what
// a pattern or a type says of them would cancel out.
type pairing struct {
	atBase, atHead map[place]bool // where their bodies open
	trimmed        *revision      // the base without those bodies, which is far quicker to parse
}

// pair compares two revisions of a file, and tells both what to pass over. It returns nil if that is nothing.
func pair(ctx context.Context, f *file, base, head *revision, active []*convention) *pairing {
	readsContent := func(c *convention) bool { return c.reads("file.content") } // Then an edit anywhere matters.
	after, err := head.parse(ctx)
	if err != nil || f.Status != change.Modified || slices.ContainsFunc(active, readsContent) {
		return nil
	}
	content, err := base.read()
	if err != nil {
		return nil
	}
	p := &pairing{atBase: map[place]bool{}, atHead: map[place]bool{}}
	content = p.trim(content, after, f.File)
	if len(p.atHead) == 0 {
		return nil
	}
	p.trimmed = base.withContent(content)
	before, err := p.trimmed.parse(ctx)
	if err != nil || !sameOutline(before, after) {
		return nil
	}
	// The same text may have been inside a comment or a string.
	functions := 0
	for _, decl := range before.Syntax.Decls {
		if p.atBase[opening(before.Fset, decl)] {
			functions++
		}
	}
	if functions != len(p.atBase) {
		return nil
	}
	head.leftAlone, base.leftAlone, p.trimmed.leftAlone = p.atHead, p.atBase, p.atBase
	return p
}

// trim notes the functions of head that base has too, and returns base with
// their bodies emptied. What remains keeps its lines and offsets.
func (p *pairing) trim(base []byte, head *source.File, f change.File) []byte {
	trimmed := make([]byte, 0, len(base))
	done, offset, line := 0, 0, 1 // offset is where line starts in base
	above := ""                   // the line before it
	lines := head.Fset.File(head.Syntax.FileStart)
	namesakes := map[string]int{} // A fingerprint counts through all the functions called init.
	for _, decl := range head.Syntax.Decls {
		namesakes[head.DeclName(decl.Pos())]++
	}
	for _, decl := range head.Syntax.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil || namesakes[head.DeclName(fn.Pos())] > 1 {
			continue
		}
		// From its doc comment to the end of its last line: ignores may stand there.
		first := lines.PositionFor(fn.Pos(), false).Line
		if fn.Doc != nil {
			first = lines.PositionFor(fn.Doc.Pos(), false).Line
		}
		start, open, end := head.Offset(lines.LineStart(first)), head.Offset(fn.Body.Lbrace)+1, head.Offset(fn.Body.Rbrace)
		before, last := lineAround(head.Content, end)
		text := head.Content[start:min(end+len(last)-len(before)+1, len(head.Content))]
		old, carried := f.OldLine(first)
		for ; carried && line < old && offset < len(base); line++ {
			_, above = lineAround(base, offset)
			offset += len(above) + 1
		}
		from, to := offset+open-start, offset+end-start
		if !carried || line != old || from < done || strings.Contains(above, ignoreWord) || !bytes.HasPrefix(base[min(offset, len(base)):], text) {
			continue
		}
		at := opening(head.Fset, fn)
		p.atHead[at], p.atBase[place{at.line - first + old, at.column}] = true, true
		trimmed = append(trimmed, base[done:from]...)
		for _, b := range base[from:to] {
			if b != '\n' {
				b = ' '
			}
			trimmed = append(trimmed, b)
		}
		done = to
	}
	return append(trimmed, base[done:]...)
}

type place struct{ line, column int }

// opening returns where a function's body opens; it is zero for any other declaration.
func opening(fset *token.FileSet, decl ast.Decl) place {
	if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
		at := fset.PositionFor(fn.Body.Lbrace, false)
		return place{at.Line, at.Column}
	}
	return place{}
}
