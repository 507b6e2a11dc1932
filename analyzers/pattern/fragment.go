package pattern

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A Fragment is Go as examples and review threads have it: a file, some
// declarations or statements, or lines cut from the middle of them.
type Fragment struct {
	Code    string
	Imports map[string]string // the paths of qualifiers that Code does not import; standard ones are understood
}

// maxFragment bounds the code that is compared statement by statement.
const maxFragment = 256 << 10

// A Match is a place in a [Fragment] where a rule fits.
type Match struct {
	Text  string
	Line  int    // in a fragment that is a whole file
	Func  string // the name of the function around it
	Holes map[string]Bound
}

// Bound is the code that a hole stood for.
type Bound struct {
	Text string
	Kind string // its go/ast type, such as CallExpr

	// Declared is the type written for it, if it is a parameter or a variable of the fragment.
	Declared string
}

// Find returns the rule's matches in whatever can be parsed of a fragment.
// It has no types, so a where condition that needs them matches nothing.
func (r *Rule) Find(fragment Fragment) []Match {
	imports := map[string]string{}
	maps.Copy(imports, r.imports)
	maps.Copy(imports, fragment.Imports)
	var found []Match
	index := newIndex([]*Rule{r})
	for _, piece := range (Fragment{fragment.Code, imports}).pieces() {
		s := index.newSearch(piece.File)
		s.report = func(d analysis.Diagnostic) {
			match := Match{
				Text: piece.Text(span{d.Pos, d.End}), Line: piece.Fset.PositionFor(d.Pos, false).Line,
				Func: strings.TrimSuffix(piece.Func(d.Pos).Name, filler), Holes: map[string]Bound{},
			}
			for _, b := range s.bound {
				if h := (hole{file: s.names, items: b.items}); b.pkg == nil {
					match.Holes[b.name] = Bound{h.Text(), h.Kind(), h.declared()}
				}
			}
			found = append(found, match)
		}
		s.run()
	}
	return found
}

func (h hole) declared() string {
	use, ok := h.node().(*ast.Ident)
	if !ok {
		return ""
	}
	id := cmp.Or(h.file.Local(use.Name, use.Pos()), h.file.TopLevel(use.Name))
	if id == nil {
		return ""
	}
	for _, node := range h.file.Enclosing(id.Pos()) {
		if function, ok := node.(*ast.FuncDecl); ok && function.Name.Name == filler && id.Pos() < function.Body.Pos() {
			return "" // The function that completes the fragment declares it.
		} else if field, ok := node.(*ast.Field); ok && slices.Contains(field.Names, id) {
			return h.file.Text(field.Type)
		} else if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && slices.Contains(spec.Names, id) {
			return h.file.Text(spec.Type)
		}
	}
	return ""
}

// A piece is part of a fragment, completed to a file.
type piece struct {
	*source.File
	items []*tree // the part itself
}

// pieces parses the fragment whole, or failing that each line that can be.
func (f Fragment) pieces() []piece {
	if len(f.Code) > maxFragment {
		return nil
	}
	if whole, ok := f.complete(f.Code); ok {
		return []piece{whole}
	}
	var pieces []piece
	for line := range strings.Lines(f.Code) {
		if p, ok := f.complete(line); ok && len(p.items) > 0 {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func (f Fragment) complete(code string) (piece, bool) {
	text, _, err := source.Fragment{Code: code, Imports: f.Imports, Filler: filler}.Complete()
	if err != nil {
		return piece{}, false
	}
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", text, parser.SkipObjectResolution)
	if err != nil {
		return piece{}, false
	}
	noTypes := func(ast.Node) (*source.Types, error) { return nil, errorAt(0, "a fragment has no types") }
	return piece{&source.File{Fset: fset, Syntax: syntax, Content: []byte(text), Types: noTypes}, contents(syntax)}, true
}

// contents lists a file's declarations, with the statements of the function that completes a fragment in its place.
func contents(file *ast.File) []*tree {
	var items []*tree
	for _, decl := range file.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Name.Name == filler && d.Body != nil {
				items = append(items, listOf(d.Body.List).kids...)
				continue
			}
		case *ast.GenDecl:
			if d.Tok == token.IMPORT {
				continue
			}
		}
		items = append(items, convert(decl))
	}
	return items
}
