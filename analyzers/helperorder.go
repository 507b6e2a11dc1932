package analyzers

import (
	"go/ast"
)

func helperOrder() kind {
	const doc = `Reports an unexported function that is declared above all the functions that use it.

Constructors, which stay with their types, are let off.`
	return define("helperorder", doc, noOptions{}, checkHelperOrder)
}

func checkHelperOrder(_ noOptions, f *file) {
	users := map[string][]ast.Decl{}
	for _, decl := range f.Syntax.Decls {
		for id := range nodes[*ast.Ident](decl) {
			if list := users[id.Name]; len(list) == 0 || list[len(list)-1] != decl {
				users[id.Name] = append(list, decl)
			}
		}
	}
	for _, d := range f.declared([]string{"func"}, true) {
		list := users[d.Name]
		if d.IsExported() || len(list) < 2 || list[0] != d.node || splitWords(d.Name)[0] == "new" || d.Name == "init" {
			continue
		}
		if caller, ok := list[1].(*ast.FuncDecl); ok && !f.mentionedElsewhere(d.Name) {
			f.report(d, "helper %s comes before %s, its first user", d.Name, caller.Name.Name)
		}
	}
}
