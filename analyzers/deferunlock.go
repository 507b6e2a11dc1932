package analyzers

import (
	"go/ast"
	"slices"
	"strings"
)

type deferUnlockOptions struct {
	MinUnlocks int `json:"min_unlocks" doc:"The fewest unlocks by hand that make a finding."`
}

func deferUnlock() kind {
	const doc = `Reports a lock that is released by hand on each way out of a function, where one defer would do the same.

Every unlock must end the function or come just before a return that calls nothing.`
	return define("deferunlock", doc, deferUnlockOptions{MinUnlocks: 2}, deferUnlockOptions.check)
}

func (o deferUnlockOptions) check(f *file) {
	for _, body := range f.functions() {
		for _, statement := range body.List {
			lock, ok := calleeOf(statement).(*ast.SelectorExpr)
			if !ok || lock.Sel.Name != "Lock" && lock.Sel.Name != "RLock" {
				continue
			}
			unlock := f.spelling(lock.X) + "." + strings.Replace(lock.Sel.Name, "Lock", "Unlock", 1)
			final := f.finalCalls(body, unlock)
			if final >= max(o.MinUnlocks, 1) && final == f.countCalls(body, unlock) && f.countCalls(body, f.spelling(lock)) == 1 &&
				final >= waysOut(body, statement) {
				f.report(lock, "%s is called by hand on each way out; defer it", unlock)
			}
		}
	}
}

func (f *file) countCalls(body *ast.BlockStmt, callee string) int {
	count := 0
	for selector := range nodes[*ast.SelectorExpr](body) {
		if strings.HasSuffix(callee, "."+selector.Sel.Name) && f.spelling(selector) == callee {
			count++
		}
	}
	return count
}

// finalCalls counts the calls of callee after which the function does nothing more.
func (f *file) finalCalls(body *ast.BlockStmt, callee string) int {
	count := 0
	for _, node := range ownNodes[ast.Stmt](body) {
		list := statementsOf(node)
		for i, statement := range list {
			last := i+1 == len(list) && node == body
			beforeReturn := i+1 < len(list) && isReturn(list[i+1]) && len(ownNodes[*ast.CallExpr](list[i+1])) == 0
			if (last || beforeReturn) && f.spelling(calleeOf(statement)) == callee {
				count++
			}
		}
	}
	return count
}

// waysOut counts the returns after a statement, and the end of the body if it is not one.
func waysOut(body *ast.BlockStmt, after ast.Stmt) int {
	returns := slices.DeleteFunc(ownNodes[*ast.ReturnStmt](body), func(s *ast.ReturnStmt) bool { return s.Pos() < after.Pos() })
	if exit(body) == "" {
		return len(returns) + 1
	}
	return len(returns)
}
