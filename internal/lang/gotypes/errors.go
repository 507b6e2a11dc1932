package gotypes

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/ast/inspector"
)

// A folderFile is a Go file of the folder that [Tree.Errors] checks.
type folderFile struct {
	*file
	content []byte
}

// Errors lists what would stop go test from building a folder if some of its files had other
// contents: the type errors of its package and its tests, under each build configuration that one
// of its files asks for. An error names no line, so two lists can be compared. Without Go there are none.
func (t *Tree) Errors(ctx context.Context, dir string, edited map[string][]byte) (list []string, err error) {
	err = t.loader.locked(ctx, func() error {
		if _, missing := t.loader.tool.installation(ctx); missing != nil {
			return nil //nolint:nilerr // No import could be resolved, so every new one would look wrong.
		}
		files, err := t.folderFiles(dir, edited)
		if err != nil {
			return err
		}
		done := map[config]bool{}
		for _, f := range files {
			c, standalone, err := t.loader.tool.configFor(ctx, path.Base(f.name), f.content)
			if err != nil || done[c] && !standalone { // Nothing builds the first kind.
				continue
			}
			s, err := t.locate(ctx, f.name, f.content)
			if err != nil {
				return err
			}
			built := []folderFile{f}
			if !standalone {
				done[c] = true
				built = slices.DeleteFunc(slices.Clone(files), func(f folderFile) bool { return !f.builtBy(c) })
			}
			list = append(list, t.errorsAt(ctx, s, built)...)
		}
		return nil
	})
	return list, err
}

func (f folderFile) builtBy(c config) bool {
	ok, _ := c.builds(path.Base(f.name), func() ([]byte, error) { return f.content, nil }) // A header that does not parse builds nowhere.
	return ok && (c.cgo || !f.importsC())
}

func (t *Tree) folderFiles(dir string, edited map[string][]byte) ([]folderFile, error) {
	entries, err := fs.ReadDir(t.fsys, dir)
	if err != nil {
		return nil, err
	}
	var files []folderFile
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if !entry.Type().IsRegular() || !strings.HasSuffix(name, ".go") {
			continue
		}
		content, ok := edited[name]
		if !ok {
			if content, err = fs.ReadFile(t.fsys, name); err != nil {
				return nil, err
			}
		}
		files = append(files, folderFile{t.loader.outline("", name, content), content})
	}
	return files, nil
}

// errorsAt checks each package that some files form. An external test comes last, and sees the package as just checked.
func (t *Tree) errorsAt(ctx context.Context, s *site, files []folderFile) (list []string) {
	var outlines []*file
	var names []string
	contents := map[string][]byte{}
	for _, f := range files {
		outlines, names, contents[f.name] = append(outlines, f.file), append(names, f.syntax.Name.Name), f.content
	}
	slices.Sort(names)
	checked := map[string]*pkg{}
	for _, name := range slices.Compact(names) {
		v, importPath := s.view, s.importPath
		if tested, external := strings.CutSuffix(name, "_test"); external && checked[tested] != nil {
			v, importPath = v.overlay(importPath, checked[tested]), importPath+"_test"
		}
		p := newPackage(v, importPath, name, nil, newInfo())
		report := func(at token.Pos, message string) {
			list = append(list, fmt.Sprintf("%s: %s", t.loader.fset.PositionFor(at, false).Filename, firstLine(message)))
		}
		p.config.Error = func(err error) { // An unused variable or import stops a build too.
			if e, ok := errors.AsType[types.Error](err); ok && !strings.HasPrefix(e.Msg, "\t") {
				report(e.Pos, e.Msg)
			}
		}
		w, _ := t.checkFiles(ctx, s, p, inPackage(outlines, name), func(name string) ([]byte, error) { return contents[name], nil })
		checked[name] = p
		vetConditions(w.pass, report)
		defer t.forget(w.pass.Files)
	}
	return list
}

// vetConditions runs the check with which go test refuses a condition such as a && a.
func vetConditions(pass analysis.Pass, report func(token.Pos, string)) {
	pass.Analyzer, pass.ResultOf = bools.Analyzer, map[*analysis.Analyzer]any{inspect.Analyzer: inspector.New(pass.Files)}
	pass.Report = func(d analysis.Diagnostic) { report(d.Pos, d.Message) }
	_, _ = bools.Analyzer.Run(&pass) // It has no errors.
}

func (t *Tree) forget(files []*ast.File) {
	for _, f := range files {
		t.loader.fset.RemoveFile(t.loader.fset.File(f.FileStart))
	}
}
