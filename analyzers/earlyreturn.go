package analyzers

import "go/ast"

type earlyReturnOptions struct {
	MinLines int `json:"min_lines" doc:"The fewest indented lines that are worth the change."`
}

func earlyReturn() kind {
	const doc = `Reports an if statement that indents the main path, where the opposite condition could leave early.

That is an if whose else is short and leaves, and an if without else that ends a loop or a function and holds most of it.`
	return define("earlyreturn", doc, earlyReturnOptions{MinLines: 10}, earlyReturnOptions.check)
}

func (o earlyReturnOptions) check(f *file) {
	for _, body := range f.functions() {
		list := body.List
		if n := len(list); n > 1 && isReturn(list[n-1]) && f.line(list[n-1].Pos()) == f.line(list[n-1].End()) {
			list = list[:n-1]
		}
		o.checkLast(f, body, list, "return")
	}
	for node := range ast.Preorder(f.Syntax) {
		switch n := node.(type) {
		case *ast.ForStmt:
			o.checkLast(f, n.Body, n.Body.List, "continue")
		case *ast.RangeStmt:
			o.checkLast(f, n.Body, n.Body.List, "continue")
		}
		for _, statement := range statementsOf(node) {
			branch, ok := statement.(*ast.IfStmt)
			if !ok {
				continue
			}
			if other, ok := branch.Else.(*ast.BlockStmt); ok && exit(other) != "" && o.long(f, branch) && 3*f.height(other) <= f.height(branch.Body) {
				f.report(branch.Cond, "the main path is indented; handle the else case first and %s", exit(other))
			}
		}
	}
}

func (o earlyReturnOptions) checkLast(f *file, block *ast.BlockStmt, list []ast.Stmt, leave string) {
	if len(list) == 0 {
		return
	}
	branch, ok := list[len(list)-1].(*ast.IfStmt)
	if !ok || branch.Else != nil || !o.long(f, branch) || isExplainedGuard(f, branch.Body) || 3*f.height(branch.Body) < 2*f.height(block) {
		return
	}
	// One of a row of like cases reads better like the others.
	if len(list) > 1 {
		if before, ok := list[len(list)-2].(*ast.IfStmt); ok && exit(before.Body) == "" {
			return
		}
	}
	f.report(branch.Cond, "the main path is indented; invert the condition and %s early", leave)
}

// long reports whether a branch is long enough to matter, and is not itself the handling of an error.
func (o earlyReturnOptions) long(f *file, branch *ast.IfStmt) bool {
	return f.height(branch.Body) >= o.MinLines && failedVariable(branch.Cond) == ""
}

// isExplainedGuard reports whether a branch leaves, and is long only for its comments.
func isExplainedGuard(f *file, body *ast.BlockStmt) bool {
	code := 0
	for _, statement := range body.List {
		code += f.line(statement.End()) - f.line(statement.Pos()) + 1
	}
	return exit(body) != "" && 2*code < f.height(body)
}
