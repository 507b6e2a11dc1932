package pattern

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strconv"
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
				if h := (hole{file: piece.File, items: b.items}); b.pkg == nil {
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
		if field, ok := node.(*ast.Field); ok && slices.Contains(field.Names, id) {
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
	const header, function = "package p\n", "func " + filler + "() {\n"
	open, shut := missingBrackets(code)
	for _, frame := range [][2]string{
		{"", ""}, {header, ""}, {header, shut},
		{header + function + open, shut + "\n}"},
		{header + function + "switch {\ncase " + filler + ":\n" + open, shut + "\n}}"},
		{header + function + "select {\ndefault:\n" + open, shut + "\n}}"},
		{header + function + filler + "{\n" + strings.ReplaceAll(open, "if "+filler+" {", filler+"{"), shut + "}}"},
		{header + "type " + filler + " struct {\n", shut + "\n}"},
	} {
		file := parseFile(frame[0] + code + frame[1])
		if file == nil {
			continue
		}
		if imports := f.missingImports(file); imports != "" {
			at := file.Offset(file.Syntax.Name.End())
			if file = parseFile(string(file.Content[:at]) + imports + string(file.Content[at:])); file == nil {
				continue
			}
		}
		return piece{file, contents(file.Syntax)}, true
	}
	return piece{}, false
}

func parseFile(code string) *source.File {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", code, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return &source.File{Fset: fset, Syntax: syntax, Content: []byte(code),
		Types: func(ast.Node) (*source.Types, error) { return nil, errorAt(0, "a fragment has no types") }}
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

// missingBrackets returns what must come before and after code to balance it, with the filler for what is not known.
func missingBrackets(code string) (open, shut string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var unclosed []string
	for {
		switch _, tok, _ := s.Scan(); tok {
		case token.EOF:
			slices.Reverse(unclosed)
			if len(unclosed) > 0 {
				return open, "\n" + filler + strings.Join(unclosed, "")
			}
			return open, ""
		case token.LBRACE:
			unclosed = append(unclosed, "}")
		case token.LPAREN:
			unclosed = append(unclosed, ")")
		case token.RBRACE, token.RPAREN:
			switch {
			case len(unclosed) > 0:
				unclosed = unclosed[:len(unclosed)-1]
			case tok == token.RBRACE:
				open = "if " + filler + " {\n" + open
			default:
				open = filler + "(\n" + open
			}
		}
	}
}

// missingImports declares the packages that a file uses without importing.
func (f Fragment) missingImports(file *source.File) string {
	n := namesOf(file)
	var text strings.Builder
	ast.Inspect(file.Syntax, func(node ast.Node) bool {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return true
		}
		x, ok := selector.X.(*ast.Ident)
		if !ok || n.imports[x.Name] != "" || n.declaration(x.Name, x.Pos()) != nil {
			return true
		}
		if q, _ := qualify(convert(x), convert(selector.Sel), f.Imports); q != nil && len(q.paths) > 0 {
			path := slices.MinFunc(q.paths, func(a, b string) int { return len(a) - len(b) }) // math/rand
			n.imports[x.Name] = path
			text.WriteString("; import " + x.Name + " " + strconv.Quote(path))
		}
		return true
	})
	return text.String()
}
