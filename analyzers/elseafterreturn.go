package analyzers

import (
	"bytes"
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"
)

type elseAfterReturnOptions struct {
	ElseIf bool `json:"else_if" doc:"Also report else if."`
}

func elseAfterReturn() kind {
	const doc = `Reports an else after a branch that ends in return, continue, break or goto.

An else that uses a variable of the if statement's own is let off. The fix removes an else that declares nothing.`
	return define("elseafterreturn", doc, elseAfterReturnOptions{}, elseAfterReturnOptions.check)
}

func (o elseAfterReturnOptions) check(f *file) {
	for node := range ast.Preorder(f.Syntax) {
		for _, statement := range statementsOf(node) {
			branch, ok := statement.(*ast.IfStmt)
			if !ok || branch.Else == nil || exit(branch.Body) == "" || usesInit(branch) {
				continue
			}
			at := span{branch.Body.Rbrace, branch.Else.Pos()}
			var edits []analysis.TextEdit
			switch other := branch.Else.(type) {
			case *ast.IfStmt:
				if !o.ElseIf {
					continue
				}
				edits = append(edits, replace(at, "}\n"))
			case *ast.BlockStmt:
				if !slices.ContainsFunc(other.List, declares) {
					edits = append(edits, replace(span{at.pos, other.Lbrace + 1}, "}"+f.lineBreakAfter(other.Lbrace)), replace(f.closing(other), ""))
				}
			}
			if f.hasComment(at.pos, at.end) {
				edits = nil
			}
			f.reportFix(at, "else after a branch that ends in "+exit(branch.Body), "remove the else", edits...)
		}
	}
}

// usesInit reports whether the else of an if statement mentions a variable that the statement declares.
func usesInit(branch *ast.IfStmt) bool {
	init, ok := branch.Init.(*ast.AssignStmt)
	if !ok || init.Tok != token.DEFINE {
		return false
	}
	return slices.ContainsFunc(init.Lhs, func(name ast.Expr) bool { return mentions(branch.Else, lastName(name)) })
}

// lineBreakAfter returns the line end that must replace a brace for what follows it to start a line.
func (f *file) lineBreakAfter(brace token.Pos) string {
	if next := f.Content[f.Offset(brace+1)]; next == '\n' || next == '\r' {
		return ""
	}
	return "\n"
}

// closing returns a block's closing brace with the white space before it, unless a comment would swallow what follows.
func (f *file) closing(block *ast.BlockStmt) span {
	before := bytes.TrimRight(f.Content[:f.Offset(block.Rbrace)], " \t\r\n")
	start := f.Syntax.FileStart + token.Pos(len(before))
	if f.hasComment(start-1, start) && f.lineBreakAfter(block.Rbrace) != "" {
		start = block.Rbrace
	}
	return span{start, block.Rbrace + 1}
}
