package analyzers

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

func zeroFields() kind {
	const doc = `Reports a field of a struct literal that is set to false, 0, "" or nil, which it would be anyway, and removes it.

A field with a comment is let off, and so are the rows of a table, which are compared with one another. It needs types.`
	return define("zerofields", doc, noOptions{}, checkZeroFields)
}

func checkZeroFields(_ noOptions, f *file) {
	for literal := range nodes[*ast.CompositeLit](f.Syntax) {
		if _, isMap := literal.Type.(*ast.MapType); isMap || literal.Type == nil {
			continue
		}
		for i, element := range literal.Elts {
			pair, ok := element.(*ast.KeyValueExpr)
			if !ok || !slices.Contains([]string{"false", "0", `""`, "nil"}, types.ExprString(pair.Value)) {
				continue
			}
			key, ok := pair.Key.(*ast.Ident)
			if !ok || f.line(literal.Lbrace) != f.line(literal.Rbrace) && f.explained(pair) || !f.isZeroOf(key, pair.Value) {
				continue
			}
			f.reportFix(pair, "field "+key.Name+" is set to its zero value", "remove the field", f.removeElement(literal, i)...)
		}
	}
}

func (f *file) isZeroOf(key *ast.Ident, value ast.Expr) bool {
	loaded := f.types(key)
	if loaded == nil {
		return false
	}
	field, ok := loaded.Info.Uses[key].(*types.Var)
	if id, named := value.(*ast.Ident); !ok || !field.IsField() || named && !f.isBuiltin(id) {
		return false
	}
	return isIdent(value, "nil") || !types.IsInterface(field.Type())
}

// removeElement returns the edit that removes an element with its comma, unless a comment is in the way.
func (f *file) removeElement(literal *ast.CompositeLit, i int) []analysis.TextEdit {
	end := literal.Rbrace
	if i+1 < len(literal.Elts) {
		end = literal.Elts[i+1].Pos()
	}
	if f.hasComment(literal.Elts[i].Pos(), end) {
		return nil
	}
	return []analysis.TextEdit{replace(span{literal.Elts[i].Pos(), end}, "")}
}
