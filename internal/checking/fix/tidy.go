package fix

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"math"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
)

const byteOrderMark = "\ufeff"

var errWouldNotParse = errors.New("the result would not parse")

// tidy finishes an edited file, and refuses one that no longer parses. Only Go is formatted.
func tidy(path string, before, edited []byte) ([]byte, error) {
	if lang.Go.Has(path) {
		return tidyGo(before, edited)
	}
	if damage(path, edited) > damage(path, before) {
		return nil, errWouldNotParse
	}
	return edited, nil
}

// damage counts the places where a file does not parse. A file in no known language has the most, before and after.
func damage(path string, content []byte) int {
	f, err := lang.Parse(path, content)
	if err != nil {
		return math.MaxInt
	}
	return len(f.Damage)
}

// tidyGo drops the imports that edits left unused and formats the result, with
// the line ends and byte order mark that the file had before.
func tidyGo(before, edited []byte) ([]byte, error) {
	old, err := parse(before)
	if err != nil {
		return nil, err
	}
	now, err := parse(edited)
	if err != nil {
		return nil, errWouldNotParse
	}
	removals, err := surplusImports(old, now)
	if err != nil {
		return nil, err
	}
	out, err := format.Source(splice(edited, removals))
	if err != nil {
		return nil, err
	}
	out = bytes.TrimPrefix(out, []byte(byteOrderMark))
	if 2*bytes.Count(before, []byte("\r\n")) > bytes.Count(before, []byte("\n")) {
		out = bytes.ReplaceAll(out, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(before, []byte(byteOrderMark)) {
		out = append([]byte(byteOrderMark), out...)
	}
	return out, nil
}

func parse(content []byte) (*source.File, error) {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", content, parser.ParseComments|parser.SkipObjectResolution)
	return &source.File{Fset: fset, Syntax: syntax, Content: content}, err
}

// surplusImports returns the edits that remove repeated imports, and those whose last use is gone.
func surplusImports(old, now *source.File) ([]check.Edit, error) {
	usedBefore, used := qualifiers(old), qualifiers(now)
	had, paths := map[string]bool{}, map[string]string{}
	for _, spec := range old.Syntax.Imports {
		had[source.ImportName(spec)+" "+source.ImportPath(spec)] = true
	}
	var edits []check.Edit
	for _, node := range now.Syntax.Decls {
		decl, ok := node.(*ast.GenDecl)
		if !ok || decl.Tok != token.IMPORT {
			break
		}
		var own []check.Edit
		for _, s := range decl.Specs {
			spec := s.(*ast.ImportSpec)
			name, path := source.ImportName(spec), source.ImportPath(spec)
			switch other, taken := paths[name]; {
			case name == "_" || name == "." || path == "C":
			case other == path, usedBefore[name] && !used[name]:
				own = append(own, removal(now, spec.Pos(), specEnd(spec)))
			case taken && (!had[name+" "+path] || !had[name+" "+other]):
				return nil, fmt.Errorf("%q and %q would both be imported as %s", other, path, name)
			default:
				paths[name] = path
			}
		}
		if len(own) > 0 && len(own) == len(decl.Specs) {
			own = []check.Edit{removal(now, decl.Pos(), max(decl.End(), specEnd(decl.Specs[0].(*ast.ImportSpec))))}
		}
		edits = append(edits, own...)
	}
	return edits, nil
}

// qualifiers returns the names before a dot that no local declaration accounts for.
func qualifiers(f *source.File) map[string]bool {
	names := map[string]bool{}
	for node := range ast.Preorder(f.Syntax) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok && !names[id.Name] {
				_, names[id.Name] = f.Package(id)
			}
		}
	}
	return names
}

// specEnd includes the comment beside an import, which is about that import.
func specEnd(spec *ast.ImportSpec) token.Pos {
	if spec.Comment != nil {
		return spec.Comment.End()
	}
	return spec.End()
}

// removal deletes a range with the semicolon or line end after it. An empty line would split a group of imports.
func removal(f *source.File, pos, end token.Pos) check.Edit {
	e := check.Edit{Start: f.Offset(pos), End: f.Offset(end)}
	rest := bytes.TrimLeft(f.Content[e.End:], " \t\r")
	if len(rest) > 0 && (rest[0] == '\n' || rest[0] == ';') {
		e.End = len(f.Content) - len(rest) + 1
	}
	return e
}
