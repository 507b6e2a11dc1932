package pattern

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// An importation is an import that a fix needs.
type importation struct{ name, path string }

// importEdits adds imports beside their like. Every fix in a file asks for an
// import with the same edit, which is how drivers know to make it once.
func importEdits(file *source.File, imports []importation) []analysis.TextEdit {
	var edits []analysis.TextEdit
	for _, needed := range imports {
		spec := strconv.Quote(needed.path)
		if source.PackageName(needed.path) != needed.name {
			spec = needed.name + " " + spec
		}
		pos, text := importPlace(file, needed.path, spec)
		edits = append(edits, analysis.TextEdit{Pos: pos, End: pos, NewText: []byte(text)})
	}
	return edits
}

func importPlace(file *source.File, path, spec string) (token.Pos, string) {
	endOfLine := func(pos token.Pos) token.Pos {
		line, _, _ := strings.Cut(file.Text(span{pos, file.Syntax.FileEnd}), "\n")
		if rest := strings.TrimSpace(line); rest != "" && !strings.HasPrefix(rest, "//") {
			return pos
		}
		return pos + token.Pos(len(strings.TrimSuffix(line, "\r")))
	}
	last, separator := file.Syntax.Name.End(), "\n\n"
	for _, decl := range file.Syntax.Decls {
		d, ok := decl.(*ast.GenDecl)
		if !ok || d.Tok != token.IMPORT {
			break
		}
		last, separator = d.End(), "\n"
		if !d.Lparen.IsValid() || len(d.Specs) == 0 || !strings.Contains(file.Text(span{d.Lparen, d.Specs[0].Pos()}), "\n") {
			continue
		}
		var before, first ast.Spec
		for _, s := range d.Specs {
			if other := source.ImportPath(s.(*ast.ImportSpec)); isStandard(other) == isStandard(path) {
				if other < path {
					before = s
				} else if first == nil {
					first = s
				}
			}
		}
		switch {
		case before != nil:
			return endOfLine(before.End()), "\n\t" + spec
		case first != nil && first.(*ast.ImportSpec).Doc != nil:
			return first.(*ast.ImportSpec).Doc.Pos(), spec + "\n\t"
		case first != nil:
			return first.Pos(), spec + "\n\t"
		case isStandard(path):
			return endOfLine(d.Lparen + 1), "\n\t" + spec + "\n"
		}
		return endOfLine(d.Specs[len(d.Specs)-1].End()), "\n\n\t" + spec
	}
	return endOfLine(last), separator + "import " + spec
}

func isStandard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".")
}

// commentOffsets returns where the comments in a piece of Go begin.
func commentOffsets(code string) []int {
	var offsets []int
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, []byte(code), nil, scanner.ScanComments)
	for {
		switch pos, tok, _ := s.Scan(); tok {
		case token.EOF:
			return offsets
		case token.COMMENT:
			offsets = append(offsets, file.Offset(pos))
		}
	}
}
