package analyzers

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

type loggerOptions struct {
	Logger regex `json:"logger" doc:"The callees that write to the log."`
}

func defaultLogger() loggerOptions {
	return loggerOptions{Logger: newRegex(`(?i)(log(ger|rus)?|^l|^level)(\(\))?\.(.*\.)?(print|debug|info|warn|error|log)[a-z]*$`)}
}

func logAndReturn() kind {
	const doc = `Reports an error that is logged and then returned from the same branch, so that it is reported twice.`
	return define("logandreturn", doc, defaultLogger(), loggerOptions.checkReturned)
}

func (o loggerOptions) checkReturned(f *file) {
	for branch := range nodes[*ast.IfStmt](f.Syntax) {
		err := failedVariable(branch.Cond)
		if err == "" || exit(branch.Body) != "return" || !mentions(branch.Body.List[len(branch.Body.List)-1], err) {
			continue
		}
		if i := slices.IndexFunc(branch.Body.List, func(s ast.Stmt) bool { return o.logs(f, s) && mentions(s, err) }); i >= 0 {
			f.report(calleeOf(branch.Body.List[i]), "%s is both logged and returned", err)
		}
	}
}

func (o loggerOptions) logs(f *file, statement ast.Stmt) bool {
	callee := calleeOf(statement)
	return callee != nil && o.Logger.matches(f.spelling(callee))
}

// failedVariable returns the variable of a condition such as err != nil, or "".
func failedVariable(condition ast.Expr) string {
	test, ok := condition.(*ast.BinaryExpr)
	if !ok || test.Op != token.NEQ || !isIdent(test.Y, "nil") {
		return ""
	}
	if id, ok := test.X.(*ast.Ident); ok && (strings.HasPrefix(id.Name, "err") || strings.HasSuffix(id.Name, "Err")) {
		return id.Name
	}
	return ""
}
