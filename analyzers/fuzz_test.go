package analyzers_test

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers"
	"github.com/lore/lore/analyzers/source"
)

// FuzzAnalyzers runs every analyzer on any file that parses. None may panic, report outside the file or suggest a fix that does not parse.
func FuzzAnalyzers(f *testing.F) {
	var all []*analysis.Analyzer
	for _, fx := range readFixtures(f) {
		a, err := analyzers.New(fx.analyzer, fx.options)
		must(f, err)
		if slices.Contains(a.Requires, source.Analyzer) {
			all = append(all, a)
		}
		f.Add(string(fx.archive.Files[0].Data))
	}
	f.Add("package p; func f() { if a { return } else { g() }; if a { if b { g() } }; if a {} else { if b {} }; g() }")
	f.Add("package p\nfunc f() {\n\tif a {\n\t\treturn\n\t} else {\n\t\tg() // c\n\t}; g()\n}\n/**/\nfunc () M() ()\n// \u00a0\nfunc F()")
	f.Fuzz(func(t *testing.T, code string) {
		fset := token.NewFileSet()
		syntax, err := parser.ParseFile(fset, "a.go", code, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return
		}
		file := &source.File{
			Fset: fset, Syntax: syntax, Content: []byte(code), Path: "a.go", Dir: fstest.MapFS{},
			Types: func(ast.Node) (*source.Types, error) { return nil, errors.ErrUnsupported },
		}
		for _, a := range all {
			report := func(d analysis.Diagnostic) {
				if d.Pos < syntax.FileStart || d.End < d.Pos || d.End > syntax.FileEnd {
					t.Errorf("%s reports %q outside the file:\n%s", a.Name, d.Message, code)
				}
				for _, fix := range d.SuggestedFixes {
					fixed := apply(code, fset.File(d.Pos), fix.TextEdits)
					if _, err := parser.ParseFile(token.NewFileSet(), "", fixed, 0); err != nil {
						t.Errorf("the fix of %s gives %v:\n%s", a.Name, err, strings.TrimSpace(fixed))
					}
				}
			}
			// The error says that types are missing.
			_, _ = a.Run(&analysis.Pass{Fset: fset, Report: report, ResultOf: map[*analysis.Analyzer]any{source.Analyzer: []*source.File{file}}})
		}
	})
}

// apply makes edits to a file's text; equal edits count once.
func apply(text string, file *token.File, edits []analysis.TextEdit) string {
	edits = slices.SortedFunc(slices.Values(edits), func(a, b analysis.TextEdit) int { return int(cmp.Or(b.Pos-a.Pos, b.End-a.End)) })
	same := func(a, b analysis.TextEdit) bool { return a.Pos == b.Pos && string(a.NewText) == string(b.NewText) }
	for _, edit := range slices.CompactFunc(edits, same) {
		text = text[:file.Offset(edit.Pos)] + string(edit.NewText) + text[file.Offset(edit.End):]
	}
	return text
}
