package gotypes

import (
	"go/ast"
	"go/token"
	"strings"
)

// alone makes a declaration of one spec.
func alone(tok token.Token, spec ast.Spec) *ast.GenDecl {
	return &ast.GenDecl{TokPos: spec.Pos(), Tok: tok, Specs: []ast.Spec{spec}}
}

// withoutValues drops the parts of a variable's value that have no bearing on its type.
func withoutValues(spec *ast.ValueSpec) *ast.ValueSpec {
	short := *spec
	switch {
	case spec.Type != nil:
		short.Values = nil
	case len(spec.Values) == 1:
		short.Values = []ast.Expr{withoutElements(spec.Values[0])}
	}
	return &short
}

func withoutElements(value ast.Expr) ast.Expr {
	switch value := value.(type) {
	case *ast.UnaryExpr:
		return &ast.UnaryExpr{OpPos: value.OpPos, Op: value.Op, X: withoutElements(value.X)}
	case *ast.CompositeLit:
		if array, ok := value.Type.(*ast.ArrayType); !ok || array.Len == nil {
			return &ast.CompositeLit{Type: value.Type, Lbrace: value.Lbrace, Rbrace: value.Rbrace}
		}
	}
	return value
}

// blanks returns names that declare nothing, in the places of the given ones.
func blanks(names ...*ast.Ident) []*ast.Ident {
	list := make([]*ast.Ident, len(names))
	for i, id := range names {
		list[i] = &ast.Ident{NamePos: id.Pos(), Name: "_"}
	}
	return list
}

func receiverName(fn *ast.FuncDecl) string {
	if len(fn.Recv.List) == 0 {
		return ""
	}
	return baseName(fn.Recv.List[0].Type)
}

// baseName returns the T of *T[K], or "" if there is no such name.
func baseName(expr ast.Expr) string {
	switch e := ast.Unparen(expr).(type) {
	case *ast.StarExpr:
		return baseName(e.X)
	case *ast.IndexExpr:
		return baseName(e.X)
	case *ast.IndexListExpr:
		return baseName(e.X)
	case *ast.Ident:
		return e.Name
	}
	return ""
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
