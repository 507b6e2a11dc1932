package analyzers

import (
	"go/ast"
	"slices"
)

type swallowedErrorOptions struct {
	Logger regex `json:"logger" doc:"The callees that write to the log."`
	All    bool  `json:"all" doc:"Also look at functions that have no error result, and may need one."`
}

func swallowedError() kind {
	const doc = `Reports an error that is only logged by a function that could return it.

The branch must do nothing but log and then carry on, or return a nil error. A comment in it is taken as the reason, and cleaning up (Close, Rollback) is let off.`
	return define("swallowederror", doc, swallowedErrorOptions{Logger: newRegex(loggers)}, swallowedErrorOptions.check)
}

func (o swallowedErrorOptions) check(f *file) {
	for signature, body := range f.functions() {
		canReturn := returnsError(signature)
		if !canReturn && !o.All {
			continue
		}
		for _, branch := range ownNodes[*ast.IfStmt](body) {
			err, list := failedVariable(branch.Cond), branch.Body.List
			if err == "" || len(list) == 0 || len(list) > 2 || branch.Else != nil || !f.calls(list[0], o.Logger) ||
				f.hasComment(branch.Body.Lbrace, list[0].Pos()) || isCleanup(branch.Init) {
				continue
			}
			dropped := declares(branch.Init) || !canReturn || !returnedLater(body, branch, err)
			if len(list) == 2 {
				dropped = exit(branch.Body) == "continue" || returnsNilError(list[1]) || !canReturn && isReturn(list[1]) && !mentions(list[1], err)
			}
			if dropped {
				f.report(calleeOf(list[0]), "%s is logged but not returned", err)
			}
		}
	}
}

func isCleanup(init ast.Stmt) bool {
	assignment, ok := init.(*ast.AssignStmt)
	if !ok {
		return false
	}
	call, ok := assignment.Rhs[0].(*ast.CallExpr)
	return ok && slices.Contains([]string{"Close", "Remove", "RemoveAll", "Rollback", "Shutdown", "Stop"}, lastName(call.Fun))
}

// returnedLater reports whether a variable may still be returned after a branch: it is read before it is next assigned.
func returnedLater(body *ast.BlockStmt, branch *ast.IfStmt, name string) bool {
	for _, statement := range ownNodes[ast.Stmt](body) {
		if statement.Pos() < branch.End() {
			continue
		}
		if s, ok := statement.(*ast.ReturnStmt); ok && len(s.Results) == 0 {
			return true
		}
		if mentions(statement, name) {
			assignment, assigns := statement.(*ast.AssignStmt)
			return !assigns || !isIdent(assignment.Lhs[len(assignment.Lhs)-1], name) || mentions(assignment.Rhs[0], name)
		}
	}
	return false
}
