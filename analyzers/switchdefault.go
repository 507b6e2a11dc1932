package analyzers

import (
	"go/ast"
	"slices"
)

type switchDefaultOptions struct {
	MinCases int `json:"min_cases" doc:"The fewest cases that make a switch look exhaustive."`
}

func switchDefault() kind {
	const doc = `Reports a switch on a value or a type that has no default case.

A switch is let off when the return or panic after it serves as one.`
	return define("switchdefault", doc, switchDefaultOptions{MinCases: 2}, switchDefaultOptions.check)
}

func (o switchDefaultOptions) check(f *file) {
	for node := range ast.Preorder(f.Syntax) {
		list := statementsOf(node)
		for i, statement := range list {
			var subject ast.Node
			var clauses []ast.Stmt
			switch s := statement.(type) {
			case *ast.SwitchStmt:
				subject, clauses = s.Tag, s.Body.List
			case *ast.TypeSwitchStmt:
				subject, clauses = s.Assign, s.Body.List
			}
			if subject == nil || len(clauses) < o.MinCases ||
				slices.ContainsFunc(clauses, func(c ast.Stmt) bool { return c.(*ast.CaseClause).List == nil }) {
				continue
			}
			returns := slices.ContainsFunc(clauses, func(c ast.Stmt) bool { return slices.ContainsFunc(statementsOf(c), isReturn) })
			if i+1 < len(list) && returns && (isReturn(list[i+1]) || lastName(calleeOf(list[i+1])) == "panic") {
				continue
			}
			f.report(subject, "switch has no default case")
		}
	}
}
