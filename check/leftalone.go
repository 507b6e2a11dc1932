package check

import (
	"go/ast"
	"go/build/constraint"
	"go/token"
	"go/types"

	"github.com/lore/lore/analyzers/source"
)

// leftAlone returns the text of the functions whose types cannot differ between
// two revisions of a file, as far as that file goes. Typed rules pass over them
// on both sides, since whatever they found would cancel out.
//
// They are the functions that read the same, provided that the rest of the file
// changed only within bodies, or by gaining or losing a function or an import.
func leftAlone(base, head *source.File) map[string]bool {
	before, after := outline(base), outline(head)
	if !agree(before, after) || !agree(after, before) {
		return nil
	}
	old, same := map[string]bool{}, map[string]bool{}
	for _, decl := range base.Syntax.Decls {
		old[functionText(base, decl)] = true
	}
	for _, decl := range head.Syntax.Decls {
		if text := functionText(head, decl); text != "" && old[text] {
			same[text] = true
		}
	}
	return same
}

// functionText returns a function from its doc comment to the end of its last
// line, where ignores may stand. It is empty for any other declaration.
func functionText(f *source.File, decl ast.Decl) string {
	fn, ok := decl.(*ast.FuncDecl)
	if !ok {
		return ""
	}
	start, end := f.Offset(fn.Pos()), f.Offset(fn.End())
	if fn.Doc != nil {
		start = f.Offset(fn.Doc.Pos())
	}
	before, line := lineAround(f.Content, end)
	return shared(f.Content[start : end+len(line)-len(before)])
}

// An item is one thing outside a file's function bodies.
type item struct {
	text     string
	optional bool // its mere presence changes the type of nothing that compiles without it
}

// outline returns a file's items, by the name that they declare or else by their text.
func outline(f *source.File) map[string]item {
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
