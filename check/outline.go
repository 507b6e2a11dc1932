package check

import (
	"go/ast"
	"go/build/constraint"
	"go/token"
	"go/types"

	"github.com/lore/lore/analyzers/source"
)

// sameOutline reports whether a file changed only within function bodies and
// comments, or by gaining or losing a function or an import.
func sameOutline(base, head *source.File) bool {
	before, after := itemsOf(base), itemsOf(head)
	return agree(before, after) && agree(after, before)
}

// An item is one thing outside a file's function bodies.
type item struct {
	text     string
	optional bool // its mere presence changes the meaning of nothing that compiles without it
}

// itemsOf returns a file's items, by the name that they declare or else by their text.
func itemsOf(f *source.File) map[string]item {
	items := map[string]item{}
	add := func(name, text string) {
		if name == "" || name == "." || types.Universe.Lookup(name) != nil {
			items[text] = item{text, false}
		} else if name != "_" {
			items[name] = item{text, true}
		}
	}
	add("", "package "+f.Syntax.Name.Name)
	for _, group := range f.Syntax.Comments {
		for _, comment := range group.List {
			if comment.Pos() < f.Syntax.Package && constraint.IsGoBuild(comment.Text) {
				add("", comment.Text)
			}
		}
	}
	for _, spec := range f.Syntax.Imports {
		add(source.ImportName(spec), "import "+f.Text(spec))
	}
	for _, decl := range f.Syntax.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil {
				add(d.Name.Name, f.Text(d.Type))
			} else {
				add("", f.Text(d.Type))
			}
		case *ast.GenDecl:
			if d.Tok != token.IMPORT {
				add("", f.Text(d))
			}
		}
	}
	return items
}

// agree reports whether each item of a is the same in b, or may be missing from it.
func agree(a, b map[string]item) bool {
	for key, x := range a {
		if y, ok := b[key]; ok && x != y || !ok && !x.optional {
			return false
		}
	}
	return true
}
