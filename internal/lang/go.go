package lang

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"

	"github.com/lore/lore/analyzers/source"
)

// ParseGo parses a Go file for those who need its own kind of tree.
func ParseGo(fset *token.FileSet, path string, content []byte) (*source.File, error) {
	syntax, err := parser.ParseFile(fset, path, content, parser.ParseComments|parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, fmt.Errorf("does not parse: line %d: %s", list[0].Pos.Line, list[0].Msg)
	}
	return &source.File{Fset: fset, Syntax: syntax, Content: content, Path: path}, err
}

func parseGo(f *File) error {
	src, err := ParseGo(token.NewFileSet(), f.Path, f.Content)
	if err != nil {
		return err
	}
	for _, spec := range src.Syntax.Imports {
		f.Imports[source.ImportName(spec)] = source.ImportPath(spec)
		f.Modules = append(f.Modules, Module{source.ImportPath(spec), src.Offset(spec.Pos()), src.Offset(spec.End())})
	}
	for _, decl := range src.Syntax.Decls {
		if d := goDeclaration(src, decl); d.Name != "" { // An import has no name.
			f.Declarations = append(f.Declarations, d)
		}
	}
	f.Names = func(yield func(string, int) bool) {
		for node := range ast.Preorder(src.Syntax) {
			if id, ok := node.(*ast.Ident); ok && !yield(id.Name, src.Offset(id.Pos())) {
				return
			}
		}
	}
	return nil
}

func goDeclaration(src *source.File, decl ast.Decl) Declaration {
	start := src.Offset(decl.Pos())
	d := Declaration{Name: src.DeclName(decl.Pos()), Doc: start, Start: start, Body: start, End: src.Offset(decl.End())}
	var doc *ast.CommentGroup
	var names []*ast.Ident
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		doc, d.Body, d.Function = decl.Doc, src.Offset(decl.Type.End()), true
		if decl.Name.IsExported() && ast.IsExported(d.Name) {
			d.Exported = []string{d.Name}
		}
	case *ast.GenDecl:
		doc = decl.Doc
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
			}
		}
	}
	for _, id := range names {
		if id.IsExported() {
			d.Exported = append(d.Exported, id.Name)
		}
	}
	if doc != nil {
		d.Doc = src.Offset(doc.Pos())
	}
	return d
}

// completeGo leaves the work to package source, which exported analyzers carry with them.
func completeGo(f Fragment) (Completed, error) {
	fragment := source.Fragment{Code: f.Code, Imports: f.Imports}
	if f.Cut {
		fragment.Filler = "_"
	}
	text, line, err := fragment.Complete()
	return Completed{Text: text, Line: line}, err
}
