package check

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// goFile makes a file of an expression, statements, declarations or a file,
// and imports the standard packages and the rule's that it names.
func goFile(snippet string, imports map[string]string) (string, error) {
	const clause = "package example\n\n"
	body := strings.TrimRight(snippet, "\n") + "\n"
	if _, err := parser.ParseFile(token.NewFileSet(), "", body, parser.PackageClauseOnly); err == nil {
		return body, nil
	}
	indented := body
	if !strings.Contains(body, "`") { // Indenting would alter a raw string.
		indented = ""
		for line := range strings.Lines(body) {
			if line != "\n" {
				indented += "\t"
			}
			indented += line
		}
	}
	var furthest *scanner.Error
	for _, form := range [][2]string{
		{"", body},
		{"func _() {\n", indented + "}\n"},
		{"func _() {\n\tswitch {\n", indented + "\t}\n}\n"},
		{"type _ struct {\n", indented + "}\n"},
	} {
		head := clause + form[0]
		fset := token.NewFileSet()
		syntax, err := parser.ParseFile(fset, "", head+form[1], parser.SkipObjectResolution)
		if err == nil {
			return clause + importsFor(&source.File{Fset: fset, Syntax: syntax}, imports) + form[0] + form[1], nil
		}
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			if list[0].Pos.Line -= strings.Count(head, "\n"); furthest == nil || list[0].Pos.Line > furthest.Pos.Line ||
				strings.HasPrefix(furthest.Msg, "expected declaration") {
				furthest = list[0]
			}
		}
	}
	return "", fmt.Errorf("the snippet is not Go: line %d: %s", furthest.Pos.Line, furthest.Msg)
}

// importsFor returns the import declaration for the qualifiers that nothing in f declares.
func importsFor(f *source.File, known map[string]string) string {
	specs := map[string]string{}
	for node := range ast.Preorder(f.Syntax) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		id, ok := selector.X.(*ast.Ident)
		if !ok || f.Local(id.Name, id.Pos()) != nil || f.TopLevel(id.Name) != nil {
			continue
		}
		if _, imported := f.Package(id); imported || specs[id.Name] != "" {
			continue
		}
		if path, ok := known[id.Name]; ok && source.PackageName(path) != id.Name {
			specs[id.Name] = fmt.Sprintf("%s %q", id.Name, path)
		} else if ok {
			specs[id.Name] = fmt.Sprintf("%q", path)
		} else if paths := source.StandardPaths(id.Name); len(paths) > 0 {
			i := slices.IndexFunc(paths, func(path string) bool { return source.StandardExports(path, selector.Sel.Name) })
			if i >= 0 {
				specs[id.Name] = fmt.Sprintf("%q", paths[i])
			}
		}
	}
	if len(specs) == 0 {
		return ""
	}
	return "import (\n\t" + strings.Join(slices.Sorted(maps.Values(specs)), "\n\t") + "\n)\n\n"
}
