package analyzers

import (
	"go/ast"
	"go/token"
	"strings"
)

// statementsOf returns the statements that a node lists, if it is a block or a clause.
func statementsOf(node ast.Node) []ast.Stmt {
	switch n := node.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	case *ast.CommClause:
		return n.Body
	}
	return nil
}

// exit returns the keyword by which a block's last statement leaves it, or "".
func exit(block *ast.BlockStmt) string {
	if len(block.List) == 0 {
		return ""
	}
	switch last := block.List[len(block.List)-1].(type) {
	case *ast.ReturnStmt:
		return "return"
	case *ast.BranchStmt:
		if last.Tok != token.FALLTHROUGH {
			return last.Tok.String()
		}
	}
	return ""
}

func isReturn(statement ast.Stmt) bool {
	_, ok := statement.(*ast.ReturnStmt)
	return ok
}

// calleeOf returns what a statement calls, or nil if it is not a call.
func calleeOf(statement ast.Stmt) ast.Expr {
	if s, ok := statement.(*ast.ExprStmt); ok {
		if call, ok := s.X.(*ast.CallExpr); ok {
			return call.Fun
		}
	}
	return nil
}

func mentions(node ast.Node, name string) bool {
	for id := range nodes[*ast.Ident](node) {
		if id.Name == name && name != "_" {
			return true
		}
	}
	return false
}

func declares(statement ast.Stmt) bool {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return s.Tok == token.DEFINE
	case *ast.DeclStmt, *ast.LabeledStmt:
		return true
	}
	return false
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

func returnsError(signature *ast.FuncType) bool {
	return signature.Results.NumFields() > 0 && isIdent(signature.Results.List[len(signature.Results.List)-1].Type, "error")
}

func returnsNilError(statement ast.Stmt) bool {
	s, ok := statement.(*ast.ReturnStmt)
	return ok && len(s.Results) > 0 && isIdent(s.Results[len(s.Results)-1], "nil")
}
