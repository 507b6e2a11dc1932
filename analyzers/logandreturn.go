package analyzers

import (
	"go/ast"
	"slices"
)

type logAndReturnOptions struct {
	Logger regex `json:"logger" doc:"The callees that write to the log."`
}

const loggers = `(?i)(log(ger|rus)?|^l|^level)(\(\))?\.(.*\.)?(print|debug|info|warn|error|log)[a-z]*$`

func logAndReturn() kind {
	const doc = `Reports an error that is logged and then returned from the same branch, so that it is reported twice.`
	return define("logandreturn", doc, logAndReturnOptions{Logger: newRegex(loggers)}, logAndReturnOptions.check)
}

func (o logAndReturnOptions) check(f *file) {
	for branch := range nodes[*ast.IfStmt](f.Syntax) {
		err := failedVariable(branch.Cond)
		if err == "" || exit(branch.Body) != "return" || !mentions(branch.Body.List[len(branch.Body.List)-1], err) {
			continue
		}
		if i := slices.IndexFunc(branch.Body.List, func(s ast.Stmt) bool { return f.calls(s, o.Logger) && mentions(s, err) }); i >= 0 {
			f.report(calleeOf(branch.Body.List[i]), "%s is both logged and returned", err)
		}
	}
}

func (f *file) calls(statement ast.Stmt, callees regex) bool {
	callee := calleeOf(statement)
	return callee != nil && callees.Matches(f.spelling(callee))
}
