package analyzers

import (
	"go/ast"
	"go/token"
	"strings"
)

type nestedIfOptions struct {
	MaxWidth int  `json:"max_width" doc:"The longest joined condition that is still an improvement."`
	Adjacent bool `json:"adjacent" doc:"Also report an if that leaves in the same way as the one just before it."`
}

func nestedIf() kind {
	const doc = `Reports an if that is all that another if or an else holds, and joins the two.

A comment between them is taken as a reason to keep them apart.`
	return define("nestedif", doc, nestedIfOptions{MaxWidth: 80}, nestedIfOptions.check)
}

func (o nestedIfOptions) check(f *file) {
	if o.Adjacent {
		o.checkAdjacent(f)
	}
	joined := map[*ast.IfStmt]bool{} // One fix at a time in a deeper nest, so that no two overlap.
	for outer := range nodes[*ast.IfStmt](f.Syntax) {
		if other, ok := outer.Else.(*ast.BlockStmt); ok {
			// Where both branches are an if, the symmetry is the point.
			if inner := f.soleIf(other); inner != nil && !endsInIf(outer.Body) && inner.Init == nil {
				f.reportFix(inner.Cond, "this if is all that an else holds; write else if", "write else if",
					replace(span{other.Lbrace, inner.Pos()}, ""), replace(span{inner.End(), other.End()}, ""))
				joined[inner] = true
			}
		}
		inner := f.soleIf(outer.Body)
		if inner == nil || joined[outer] || outer.Else != nil || inner.Else != nil || inner.Init != nil {
			continue
		}
		condition := f.operand(outer.Cond) + " && " + f.operand(inner.Cond)
		if len(condition) > o.MaxWidth || strings.Contains(condition, "\n") {
			continue
		}
		joined[inner] = true
		f.reportFix(inner.Cond, "this if is all that another holds; join their conditions", "join the conditions",
			replace(span{outer.Cond.Pos(), inner.Cond.End()}, condition), replace(span{inner.End(), outer.End()}, ""))
	}
}

func (o nestedIfOptions) checkAdjacent(f *file) {
	for node := range ast.Preorder(f.Syntax) {
		list := statementsOf(node)
		for i := 1; i < len(list); i++ {
			first, second := guard(list[i-1]), guard(list[i])
			if first == nil || second == nil || f.Text(first.Body) != f.Text(second.Body) || f.hasComment(first.Pos(), second.Body.Pos()) {
				continue
			}
			if condition := f.Text(first.Cond) + " || " + f.Text(second.Cond); len(condition) <= o.MaxWidth {
				f.reportFix(second.Cond, "this if does the same as the one before it; join their conditions", "join the conditions",
					replace(span{first.Cond.Pos(), second.Cond.End()}, condition))
				i++ // No two fixes may overlap.
			}
		}
	}
}

// guard returns a statement if it is a plain if that only leaves, and otherwise nil.
func guard(statement ast.Stmt) *ast.IfStmt {
	if s, ok := statement.(*ast.IfStmt); ok && s.Init == nil && s.Else == nil && len(s.Body.List) == 1 && exit(s.Body) != "" {
		return s
	}
	return nil
}

// soleIf returns the if statement that is all of a block, comments included, or nil.
func (f *file) soleIf(block *ast.BlockStmt) *ast.IfStmt {
	if len(block.List) != 1 {
		return nil
	}
	inner, ok := block.List[0].(*ast.IfStmt)
	if !ok || f.hasComment(block.Lbrace, inner.Body.Lbrace) || f.hasComment(inner.End(), block.Rbrace) {
		return nil
	}
	return inner
}

func endsInIf(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	_, ok := block.List[len(block.List)-1].(*ast.IfStmt)
	return ok
}

// operand returns a condition as it must be written beside &&.
func (f *file) operand(condition ast.Expr) string {
	if binary, ok := condition.(*ast.BinaryExpr); ok && binary.Op == token.LOR {
		return "(" + f.Text(condition) + ")"
	}
	return f.Text(condition)
}
