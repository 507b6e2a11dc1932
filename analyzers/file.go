package analyzers

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"iter"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A file is what a check works on: one source file, and the pass to report to.
type file struct {
	*source.File
	pass *analysis.Pass
	err  error // the first reason that something went unchecked

	folder  []*sibling                          // read on first use
	members map[*source.File]map[[2]string]bool // see hasMember
}

// A span is a range of text that is not a node.
type span struct{ pos, end token.Pos }

func (s span) Pos() token.Pos { return s.pos }
func (s span) End() token.Pos { return s.end }

func (f *file) report(at analysis.Range, format string, args ...any) {
	f.reportFix(at, fmt.Sprintf(format, args...), "")
}

// reportFix reports a finding, with a fix if there are edits.
func (f *file) reportFix(at analysis.Range, message, fix string, edits ...analysis.TextEdit) {
	d := analysis.Diagnostic{Pos: at.Pos(), End: at.End(), Message: message}
	if len(edits) > 0 {
		d.SuggestedFixes = []analysis.SuggestedFix{{Message: fix, TextEdits: edits}}
	}
	f.pass.Report(d)
}

func replace(at analysis.Range, text string) analysis.TextEdit {
	return analysis.TextEdit{Pos: at.Pos(), End: at.End(), NewText: []byte(text)}
}

func (f *file) fail(err error) {
	if f.err == nil && !errors.Is(err, source.ErrLeftAlone) {
		f.err = err
	}
}

// types returns the types around a node, or nil after noting why there are none.
func (f *file) types(around ast.Node) *source.Types {
	loaded, err := f.Types(around)
	if err != nil {
		f.fail(err)
		return nil
	}
	return loaded
}

// nodes yields every node of one type under root, outermost first.
func nodes[N ast.Node](root ast.Node) iter.Seq[N] {
	return func(yield func(N) bool) {
		for node := range ast.Preorder(root) {
			if n, ok := node.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// ownNodes is nodes for a function's body, without the function literals in it.
func ownNodes[N ast.Node](body ast.Node) []N {
	var found []N
	ast.Inspect(body, func(node ast.Node) bool {
		if n, ok := node.(N); ok {
			found = append(found, n)
		}
		_, literal := node.(*ast.FuncLit)
		return !literal
	})
	return found
}

// functions yields the signature and body of every function, declared or literal.
func (f *file) functions() iter.Seq2[*ast.FuncType, *ast.BlockStmt] {
	return func(yield func(*ast.FuncType, *ast.BlockStmt) bool) {
		for node := range ast.Preorder(f.Syntax) {
			switch n := node.(type) {
			case *ast.FuncDecl:
				if n.Body != nil && !yield(n.Type, n.Body) {
					return
				}
			case *ast.FuncLit:
				if !yield(n.Type, n.Body) {
					return
				}
			}
		}
	}
}

func (f *file) isTest() bool { return strings.HasSuffix(f.Path, "_test.go") }

func (f *file) isMain() bool { return f.Syntax.Name.Name == "main" }

// line returns the line of a position in the file itself, whatever //line directives say.
func (f *file) line(pos token.Pos) int { return f.Fset.PositionFor(pos, false).Line }

// height returns the number of lines between the braces of a block.
func (f *file) height(block *ast.BlockStmt) int {
	return max(f.line(block.Rbrace)-f.line(block.Lbrace)-1, len(block.List))
}

// startsLine reports whether only white space precedes a position on its line.
func (f *file) startsLine(pos token.Pos) bool {
	before := bytes.TrimRight(f.Content[:f.Offset(pos)], " \t")
	return len(before) == 0 || before[len(before)-1] == '\n'
}

// commentAfter returns the first comment group that ends after a position, or nil.
func (f *file) commentAfter(pos token.Pos) *ast.CommentGroup {
	groups := f.Syntax.Comments
	if i := sort.Search(len(groups), func(i int) bool { return groups[i].End() > pos }); i < len(groups) {
		return groups[i]
	}
	return nil
}

func (f *file) hasComment(from, to token.Pos) bool {
	group := f.commentAfter(from)
	return group != nil && group.Pos() < to
}

// commentedAbove reports whether a comment ends on the line above a node.
func (f *file) commentedAbove(node ast.Node) bool {
	line := f.line(node.Pos())
	above := f.commentAfter(f.Fset.File(node.Pos()).LineStart(max(line-1, 1)))
	return above != nil && f.line(above.End()) == line-1 && f.startsLine(above.Pos())
}

// explained reports whether a comment stands above a node or after it on its last line.
func (f *file) explained(node ast.Node) bool {
	beside := f.commentAfter(node.End())
	return f.commentedAbove(node) || beside != nil && f.line(beside.Pos()) == f.line(node.End())
}

// stringValue returns the value of a string literal.
func stringValue(expr ast.Expr) (string, bool) {
	literal, ok := expr.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

func isIdent(expr ast.Expr, name string) bool {
	id, ok := expr.(*ast.Ident)
	return ok && id.Name == name
}
