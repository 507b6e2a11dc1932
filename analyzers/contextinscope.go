package analyzers

import (
	"go/ast"
	"go/token"
	"slices"
)

func contextInScope() kind {
	const doc = `Reports context.Background and context.TODO in a function that was given a context.

Work that is meant to outlive that context is let off: in a go or defer statement, in a function literal, after the function has waited on Done, or under a comment on the line above. So is the default for a nil context. There is no fix, because passing the context on changes when the work is cancelled.`
	return define("contextinscope", doc, noOptions{}, checkContextInScope)
}

func checkContextInScope(_ noOptions, f *file) {
	for signature, body := range f.functions() {
		i := slices.IndexFunc(signature.Params.List, func(p *ast.Field) bool {
			return len(p.Names) > 0 && p.Names[0].Name != "_" && f.isContext(p.Type)
		})
		if i < 0 {
			continue
		}
		ctx := signature.Params.List[i].Names[0].Name
		done := false
		for _, call := range ownNodes[*ast.CallExpr](body) {
			if selector, ok := call.Fun.(*ast.SelectorExpr); ok && isIdent(selector.X, ctx) && selector.Sel.Name == "Done" {
				done = true
			}
			fresh := f.is(call.Fun, "context", "Background") || f.is(call.Fun, "context", "TODO")
			if fresh && !done && !f.detached(call, body, ctx) {
				f.report(call, "%s discards %s, which is in scope", f.spelling(call.Fun), ctx)
			}
		}
	}
}

// detached reports whether the code around a fresh context shows it to be deliberate.
func (f *file) detached(call *ast.CallExpr, body *ast.BlockStmt, ctx string) bool {
	for _, node := range f.Enclosing(call.Pos()) {
		if node.Pos() <= body.Pos() {
			continue
		}
		switch n := node.(type) {
		case *ast.GoStmt, *ast.DeferStmt:
			return true
		case *ast.BinaryExpr:
			if (n.Op == token.EQL || n.Op == token.NEQ) && (n.X == call || n.Y == call) {
				return true
			}
		case *ast.IfStmt:
			if test, ok := n.Cond.(*ast.BinaryExpr); ok && isIdent(test.Y, "nil") && (isIdent(test.X, ctx) || f.spelling(test.X) == ctx+".Err()") {
				return true
			}
		}
	}
	return f.commentedAbove(call)
}
