package analyzers

import (
	"go/ast"
	"go/token"
	"slices"
)

type unusedNameOptions struct {
	Kinds []string `json:"kinds" of:"func method type const var field" doc:"The kinds of declaration to look at."`

	Parameters bool `json:"parameters" doc:"Also report the parameters that an unexported function ignores, if it is only ever called, so that nothing dictates its signature."`
}

func unusedName() kind {
	const doc = `Reports unexported names that nothing else in their package mentions.

It compares names and needs no types, so a name that is also used for something else is missed. Constants in a group, tagged fields and declarations under a directive are let off.`
	return define("unusedname", doc, unusedNameOptions{Kinds: []string{"func", "method", "type", "const", "var", "field"}}, unusedNameOptions.check)
}

func (o unusedNameOptions) check(f *file) {
	counts := map[string]int{}
	for id := range nodes[*ast.Ident](f.Syntax) {
		counts[id.Name]++
	}
	for _, d := range f.declared(o.Kinds, true) {
		if counts[d.Name] == 1 && !d.IsExported() && !f.keptForEffect(d) && !f.mentionedElsewhere(d.Name) {
			f.report(d, "%s %s is never used", d.noun(), d.Name)
		}
	}
	if o.Parameters {
		for function := range nodes[*ast.FuncDecl](f.Syntax) {
			f.reportIgnoredParameters(function)
		}
	}
}

func (f *file) reportIgnoredParameters(function *ast.FuncDecl) {
	// A function of one statement may be a stub.
	if function.Name.IsExported() || function.Body == nil || len(function.Body.List) < 2 || function.Doc != nil && slices.ContainsFunc(function.Doc.List, isDirective) {
		return
	}
	for _, param := range function.Type.Params.List {
		// A context and a test are passed along by habit.
		if mentions(param.Type, "Context") || mentions(param.Type, "testing") {
			continue
		}
		for _, name := range param.Names {
			if name.Name[0] != '_' && !mentions(function.Body, name.Name) && f.isOnlyCalled(function.Name.Name) {
				f.report(name, "parameter %s is never used", name.Name)
			}
		}
	}
}

// isOnlyCalled reports whether a package has a name in one declaration, in calls, and nowhere else.
func (f *file) isOnlyCalled(name string) bool {
	var all, calls int
	for syntax := range f.packageFiles(name) {
		for id := range nodes[*ast.Ident](syntax) {
			if id.Name == name {
				all++
			}
		}
		for call := range nodes[*ast.CallExpr](syntax) {
			if lastName(call.Fun) == name {
				calls++
			}
		}
	}
	return calls > 0 && all == calls+1
}

// keptForEffect reports whether a declaration may matter without being named.
func (f *file) keptForEffect(d declaration) bool {
	if d.Name == "main" || d.Name == "init" || d.Name[0] == '_' || d.doc != nil && slices.ContainsFunc(d.doc.List, isDirective) {
		return true
	}
	switch n := d.node.(type) {
	case *ast.FuncDecl:
		return n.Body == nil || len(n.Body.List) == 0 // In assembly, or a marker method.
	case *ast.Field:
		_, array := n.Type.(*ast.ArrayType)
		return n.Tag != nil || d.owner == "" || array || d.Name == "noCopy" || f.filledByPosition(d.owner)
	}
	group, _ := f.Decl(d.Pos()).(*ast.GenDecl)
	return group != nil && group.Tok == token.CONST && len(group.Specs) > 1
}

// filledByPosition reports whether the package has a literal of a struct type that names no fields.
func (f *file) filledByPosition(name string) bool {
	for syntax := range f.packageFiles(name) {
		for literal := range nodes[*ast.CompositeLit](syntax) {
			if literal.Type != nil && len(literal.Elts) > 0 && mentions(literal.Type, name) {
				if _, keyed := literal.Elts[0].(*ast.KeyValueExpr); !keyed || !isIdent(literal.Type, name) {
					return true
				}
			}
		}
	}
	return false
}

// mentionedElsewhere reports whether another file of the folder has the name.
func (f *file) mentionedElsewhere(name string) bool {
	for range f.siblings(name) {
		return true
	}
	return false
}
