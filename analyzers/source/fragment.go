package source

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// A Fragment is Go that need not be a file: an expression, statements, cases, fields or declarations.
type Fragment struct {
	Code    string
	Imports map[string]string // the paths of qualifiers that Code does not import; standard ones are understood

	// Filler is set if Code may begin and end anywhere, as the lines of a diff do.
	// It is the name that stands for what was cut off.
	Filler string
}

// Complete makes a file of the fragment, with the imports that it names. It
// also returns the line of that file on which the fragment begins.
func (f Fragment) Complete() (file string, line int, err error) {
	code := strings.TrimRight(f.Code, "\n") + "\n"
	if _, err := parser.ParseFile(token.NewFileSet(), "", code, parser.PackageClauseOnly); err == nil {
		return f.completeFile(code)
	}
	const clause = "package example\n\n"
	var furthest *scanner.Error
	for _, frame := range f.frames(code) {
		body := code
		// Indenting would alter a raw string, and lines from a diff are indented already.
		if frame.before != "" && f.Filler == "" && !strings.Contains(code, "`") {
			body = indent(code)
		}
		body = frame.before + body + frame.after
		parsed, err := parse(clause + body)
		if err == nil {
			head := clause
			if specs := f.missingImports(parsed); len(specs) > 0 {
				head += "import (\n\t" + strings.Join(specs, "\n\t") + "\n)\n\n"
			}
			return head + body, strings.Count(head+frame.before, "\n") + 1, nil
		}
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			first := list[0]
			first.Pos.Line -= strings.Count(clause+frame.before, "\n")
			if furthest == nil || first.Pos.Line > furthest.Pos.Line || strings.HasPrefix(furthest.Msg, "expected declaration") {
				furthest = first
			}
		}
	}
	return "", 0, fmt.Errorf("the snippet is not Go: line %d: %s", furthest.Pos.Line, furthest.Msg)
}

// completeFile completes code that has its package clause. Every line keeps its number.
func (f Fragment) completeFile(code string) (file string, line int, err error) {
	if f.Filler == "" {
		return code, 1, nil
	}
	_, endings := f.missingBrackets(code)
	for _, ending := range endings {
		var parsed *File
		if parsed, err = parse(code + ending); err != nil {
			continue
		}
		at, imports := parsed.Offset(parsed.Syntax.Name.End()), ""
		for _, spec := range f.missingImports(parsed) {
			imports += "; import " + spec
		}
		return code[:at] + imports + code[at:] + ending, 1, nil
	}
	return "", 0, fmt.Errorf("the snippet is not Go: %w", err)
}

// A frame is what may stand around a fragment to make declarations of it.
type frame struct{ before, after string }

func (f Fragment) frames(code string) []frame {
	if f.Filler == "" {
		return []frame{{}, {"func _() {\n", "}\n"}, {"func _() {\n\tswitch {\n", "\t}\n}\n"}, {"type _ struct {\n", "}\n"}}
	}
	// Code from the middle of a function so often uses err that it is declared.
	function := "func " + f.Filler + "() (err error) {\n"
	open, endings := f.missingBrackets(code)
	literals := strings.ReplaceAll(open, "if "+f.Filler+" {", f.Filler+"{")
	var frames []frame
	for _, shut := range endings {
		inner := []frame{
			{function + open, shut + "\n}\n"},
			{function + "switch {\ncase " + f.Filler + ":\n" + open, shut + "\n}}\n"},
			{function + "select {\ndefault:\n" + open, shut + "\n}}\n"},
			{function + f.Filler + "{\n" + literals, shut + "}}\n"},
			{"type " + f.Filler + " struct {\n", shut + "\n}\n"},
			{"const (\n", shut + "\n)\n"},
		}
		// An indented "var x" is a statement, and one in the margin a declaration.
		if strings.HasPrefix(strings.TrimLeft(code, "\n"), "\t") {
			frames = append(append(frames, inner...), frame{"", shut})
		} else {
			frames = append(append(frames, frame{"", shut}), inner...)
		}
	}
	return frames
}

// missingBrackets returns what must come before code to balance it, and the
// ways to end it: with the filler for the unknown rest, or where that cannot stand, without.
func (f Fragment) missingBrackets(code string) (open string, endings []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var unclosed []string
	for _, tok, _ := s.Scan(); tok != token.EOF; _, tok, _ = s.Scan() {
		switch closes := tok == token.RBRACE || tok == token.RPAREN; {
		case tok == token.LBRACE:
			unclosed = append(unclosed, "}")
		case tok == token.LPAREN:
			unclosed = append(unclosed, ")")
		case closes && len(unclosed) > 0:
			unclosed = unclosed[:len(unclosed)-1]
		case tok == token.RBRACE:
			open = "if " + f.Filler + " {\n" + open
		case tok == token.RPAREN:
			open = f.Filler + "(\n" + open
		}
	}
	if len(unclosed) == 0 {
		return open, []string{""}
	}
	slices.Reverse(unclosed)
	shut := strings.Join(unclosed, "")
	return open, []string{f.Filler + shut, shut}
}

// missingImports returns the import specs for the qualifiers that nothing in the file declares.
func (f Fragment) missingImports(file *File) []string {
	specs := map[string]string{}
	for node := range ast.Preorder(file.Syntax) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		id, ok := selector.X.(*ast.Ident)
		if !ok || specs[id.Name] != "" || file.Local(id.Name, id.Pos()) != nil || file.TopLevel(id.Name) != nil {
			continue
		}
		if _, imported := file.Package(id); imported {
			continue
		}
		switch path := cmp.Or(f.Imports[id.Name], f.standardPath(id.Name, selector.Sel.Name)); {
		case path == "":
		case PackageName(path) == id.Name:
			specs[id.Name] = fmt.Sprintf("%q", path)
		default:
			specs[id.Name] = fmt.Sprintf("%s %q", id.Name, path)
		}
	}
	return slices.Sorted(maps.Values(specs))
}

// standardPath returns the standard package that qualifier.name is most likely of, or "".
func (f Fragment) standardPath(qualifier, name string) string {
	best := ""
	for _, path := range StandardPaths(qualifier) {
		// In real code rand is usually math/rand. An example takes the first by name, as stored ones always have.
		if StandardExports(path, name) && (best == "" || f.Filler != "" && len(path) < len(best)) {
			best = path
		}
	}
	return best
}

func parse(code string) (*File, error) {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", code, parser.SkipObjectResolution)
	return &File{Fset: fset, Syntax: syntax, Content: []byte(code)}, err
}

func indent(code string) string {
	var indented strings.Builder
	for line := range strings.Lines(code) {
		if line != "\n" {
			indented.WriteByte('\t')
		}
		indented.WriteString(line)
	}
	return indented.String()
}
