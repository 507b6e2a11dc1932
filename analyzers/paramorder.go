package analyzers

import (
	"go/ast"
	"slices"
)

func paramOrder() kind {
	const doc = `Reports a context.Context that is not the first parameter, and an error that is not the last result.

A parameter from package testing may come before the context, and a bool after the error.`
	return define("paramorder", doc, noOptions{}, checkParamOrder)
}

func checkParamOrder(_ noOptions, f *file) {
	for _, d := range f.declared([]string{"func", "method", "interface-method"}, true) {
		signature, _ := d.typ.(*ast.FuncType)
		if decl, ok := d.node.(*ast.FuncDecl); ok {
			signature = decl.Type
		}
		if signature == nil {
			continue
		}
		params := signature.Params.List
		if len(params) > 0 && f.isTesting(params[0].Type) {
			params = params[1:]
		}
		if i := slices.IndexFunc(params, func(p *ast.Field) bool { return f.isContext(p.Type) }); i > 0 {
			f.report(params[i], "the context of %s is not its first parameter", d.Name)
		}
		if signature.Results.NumFields() == 0 {
			continue
		}
		results := signature.Results.List
		last := results[len(results)-1].Type
		i := slices.IndexFunc(results, func(r *ast.Field) bool { return isIdent(r.Type, "error") })
		if i >= 0 && !isIdent(last, "error") && !isIdent(last, "bool") {
			f.report(results[i], "the error of %s is not its last result", d.Name)
		}
	}
}

func (f *file) isContext(typ ast.Expr) bool { return f.is(typ, "context", "Context") }

// isTesting reports whether a type is testing.TB or a pointer to a T, B or F.
func (f *file) isTesting(typ ast.Expr) bool {
	if pointer, ok := typ.(*ast.StarExpr); ok {
		return f.is(pointer.X, "testing", "T") || f.is(pointer.X, "testing", "B") || f.is(pointer.X, "testing", "F")
	}
	return f.is(typ, "testing", "TB")
}
