package pattern

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Constant implements [cond.ConstantHole]. A run is constant if all of its items are.
//
// Most code is decided by the file's syntax. Types are loaded only for a name
// that is declared elsewhere, as in time.Second.
func (h hole) Constant() (bool, error) {
	var doubts []ast.Expr
	for _, item := range h.items {
		expr, isExpr := item.src.(ast.Expr)
		if !isExpr || !item.fitsHole() {
			return false, nil
		}
		switch h.file.constancy(expr) {
		case variable:
			return false, nil
		case doubtful:
			doubts = append(doubts, expr)
		}
	}
	for _, expr := range doubts {
		if holds, err := h.constantByTypes(expr); !holds {
			return false, err
		}
	}
	return true, nil
}

func (h hole) constantByTypes(expr ast.Expr) (bool, error) {
	loaded, err := h.file.Types(expr)
	if err != nil {
		return false, err
	}
	if loaded.Info.Types[expr].Value != nil {
		return true, nil
	}
	// A member of a package that did not load may yet be a constant.
	for node := range ast.Preorder(expr) {
		if member, ok := node.(*ast.SelectorExpr); ok && loaded.Info.Uses[member.Sel] == nil {
			return false, fmt.Errorf("line %d: cannot tell whether %.40q is a constant; does the package compile?", h.file.Fset.Position(member.Pos()).Line, h.file.Text(member))
		}
	}
	return false, nil
}

// constancy is what a file's syntax says of an expression. That of a whole is the greatest of its parts'.
type constancy int

const (
	fixed constancy = iota
	doubtful
	variable
)

func (n *names) constancy(expr ast.Expr) constancy {
	switch e := expr.(type) {
	case *ast.BasicLit:
		return fixed
	case *ast.ParenExpr:
		return n.constancy(e.X)
	case *ast.BinaryExpr:
		return max(n.constancy(e.X), n.constancy(e.Y))
	case *ast.UnaryExpr:
		if e.Op != token.AND && e.Op != token.ARROW {
			return n.constancy(e.X)
		}
	case *ast.Ident:
		return n.constancyOfName(e)
	case *ast.SelectorExpr:
		if n.isPackage(e.X) {
			return doubtful
		}
	case *ast.CallExpr: // Only a conversion or a builtin, of constants, gives a constant.
		member, isMember := e.Fun.(*ast.SelectorExpr)
		_, isName := e.Fun.(*ast.Ident)
		isVariable := func(arg ast.Expr) bool { return n.constancy(arg) == variable }
		if (isName || isMember && n.isPackage(member.X)) && len(e.Args) > 0 && !slices.ContainsFunc(e.Args, isVariable) {
			return doubtful
		}
	}
	return variable
}

func (n *names) constancyOfName(id *ast.Ident) constancy {
	if declared := n.declaration(id.Name, id.Pos()); declared != nil {
		if n.declaresConstant(declared) {
			return fixed
		}
		return variable
	}
	switch types.Universe.Lookup(id.Name).(type) {
	case *types.Const:
		return fixed
	case nil:
		return doubtful
	}
	return variable
}

func (n *names) declaresConstant(id *ast.Ident) bool {
	return slices.ContainsFunc(n.Enclosing(id.Pos()), func(node ast.Node) bool {
		decl, ok := node.(*ast.GenDecl)
		return ok && decl.Tok == token.CONST
	})
}

// isPackage reports whether an expression may name an imported package.
func (n *names) isPackage(expr ast.Expr) bool {
	id, ok := expr.(*ast.Ident)
	return ok && n.declaration(id.Name, id.Pos()) == nil
}
