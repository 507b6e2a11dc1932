package analyzers

import (
	"go/ast"
	"go/token"
	"slices"
)

type unusedNameOptions struct {
	Kinds []string `json:"kinds" of:"func method type const var field" doc:"The kinds of declaration to look at."`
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
