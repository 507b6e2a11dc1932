package source

import (
	"bytes"
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// Package returns the import path that a qualifier stands for, or false if the
// name is not an import here, as when a local variable hides it.
func (f *File) Package(qualifier *ast.Ident) (string, bool) {
	found := ""
	for _, spec := range f.Syntax.Imports {
		if ImportName(spec) == qualifier.Name && (found == "" || spec.Name != nil) { // A written name beats a guessed one.
			found = ImportPath(spec)
		}
	}
	return found, found != "" && f.Local(qualifier.Name, qualifier.Pos()) == nil
}

// ImportPath returns the path that a spec imports.
func ImportPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}

// ImportName returns the name under which a spec imports its package.
func ImportName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return PackageName(ImportPath(spec))
}

var majorVersion = regexp.MustCompile(`^v([2-9]|[1-9]\d+)$`)

// PackageName returns the name that by custom goes with an import path:
// yaml for gopkg.in/yaml.v3, and github for github.com/google/go-github/v66.
func PackageName(importPath string) string {
	name := path.Base(importPath)
	if name != importPath && name[0] == 'v' && majorVersion.MatchString(name) {
		name = path.Base(path.Dir(importPath))
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "go-"), "go.")
	if i := strings.IndexAny(name, ".-"); i > 0 {
		name = name[:i]
	}
	return name
}

// AddImport returns the edit that imports a package under a name, beside its
// like. Every fix in a file gets the same edit, which is how drivers know to make it once.
func (f *File) AddImport(name, importPath string) analysis.TextEdit {
	spec := strconv.Quote(importPath)
	if PackageName(importPath) != name {
		spec = name + " " + spec
	}
	pos, text := f.importPlace(importPath, spec)
	return analysis.TextEdit{Pos: pos, End: pos, NewText: []byte(text)}
}

func (f *File) importPlace(path, spec string) (token.Pos, string) {
	endOfLine := func(pos token.Pos) token.Pos {
		line, _, _ := bytes.Cut(f.Content[f.Offset(pos):], []byte("\n"))
		if rest := strings.TrimSpace(string(line)); rest != "" && !strings.HasPrefix(rest, "//") {
			return pos
		}
		return pos + token.Pos(len(bytes.TrimSuffix(line, []byte("\r"))))
	}
	last, separator := f.Syntax.Name.End(), "\n\n"
	for _, decl := range f.Syntax.Decls {
		d, ok := decl.(*ast.GenDecl)
		if !ok || d.Tok != token.IMPORT {
			break
		}
		last, separator = d.End(), "\n"
		if !d.Lparen.IsValid() || len(d.Specs) == 0 || !bytes.ContainsRune(f.Content[f.Offset(d.Lparen):f.Offset(d.Specs[0].Pos())], '\n') {
			continue
		}
		var before, first ast.Spec
		for _, s := range d.Specs {
			if other := ImportPath(s.(*ast.ImportSpec)); IsStandard(other) == IsStandard(path) {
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
		case IsStandard(path):
			return endOfLine(d.Lparen + 1), "\n\t" + spec + "\n"
		}
		return endOfLine(d.Specs[len(d.Specs)-1].End()), "\n\n\t" + spec
	}
	return endOfLine(last), separator + "import " + spec
}
