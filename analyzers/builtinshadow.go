package analyzers

import (
	"go/ast"
	"go/types"
	"slices"
)

type builtinShadowOptions struct {
	Allow []string `json:"allow" doc:"The builtins that may be shadowed."`
}

func builtinShadow() kind {
	const doc = `Reports declarations that hide a predeclared name such as len, new or error.

Fields, methods, labels and the parameters of a function that has no body hide nothing.`
	return define("builtinshadow", doc, builtinShadowOptions{}, builtinShadowOptions.check)
}

func (o builtinShadowOptions) check(f *file) {
	for _, d := range f.declared([]string{"import", "func", "type", "const", "var", "param", "receiver", "local"}, true) {
		if types.Universe.Lookup(d.Name) == nil || slices.Contains(o.Allow, d.Name) || f.repeats(d) || d.kind == "param" && !f.hasBody(d) {
			continue
		}
		f.report(d, "%s %s hides the builtin of that name", d.noun(), d.Name)
	}
}

// hasBody reports whether a parameter belongs to a function and not to a mere type.
func (f *file) hasBody(param declaration) bool {
	around := f.Enclosing(param.Pos())
	for i, node := range slices.Backward(around) {
		if _, ok := node.(*ast.FuncType); ok {
			switch around[i-1].(type) {
			case *ast.FuncDecl, *ast.FuncLit:
				return true
			}
			return false
		}
	}
	return false
}
