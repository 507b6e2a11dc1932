package gotypes

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// keptWholes bounds memory. Files come in path order, so few packages are in use at a time.
const keptWholes = 6

// A whole is a package checked with all its bodies, as go vet would have it.
type whole struct {
	key   wholeKey
	pass  analysis.Pass
	errs  []types.Error
	files map[string]*decl // for each file, all that it mentions
}

type wholeKey struct {
	folder folderKey
	name   string // of the package, or of a file that stands alone
}

// Package checks the whole package of a file, and calls analyze with a pass that
// has its syntax and types. The files of one package get the same Pkg. Other
// requests wait for analyze, because it may look into packages that they would add to.
func (t *Tree) Package(ctx context.Context, f *source.File, analyze func(analysis.Pass)) error {
	err := t.loader.locked(ctx, func() error {
		s, err := t.locate(ctx, f.Path, f.Content)
		if err != nil {
			return err
		}
		key := wholeKey{folderKey{path.Dir(f.Path), s.view.config, isTest(f.Path)}, f.Syntax.Name.Name}
		files := inPackage(s.files, key.name)
		if !slices.ContainsFunc(files, func(other *file) bool { return other.name == f.Path }) {
			key.name, files = f.Path, []*file{{name: f.Path}}
		}
		i := slices.IndexFunc(t.wholes, func(w *whole) bool { return w.key == key })
		var w *whole
		if i >= 0 {
			w = t.wholes[i]
			t.wholes = slices.Delete(t.wholes, i, i+1)
		} else if w, err = t.checkWhole(ctx, s, f, files); err != nil {
			return err
		}
		w.key = key
		t.wholes = append(slices.Delete(t.wholes, 0, max(len(t.wholes)+1-keptWholes, 0)), w)
		own := w.files[f.Path]
		if err := t.loader.verify(w.pass.TypesInfo, own.file.syntax, w.errs, func(token.Pos) error { return own.cause() }); err != nil {
			return err
		}
		analyze(w.pass)
		return nil
	})
	if err != nil {
		return fmt.Errorf("load types: %w", err)
	}
	return nil
}

func (t *Tree) checkWhole(ctx context.Context, s *site, of *source.File, outlines []*file) (*whole, error) {
	v, importPath := s.viewFor(of.Path, of.Syntax.Name.Name)
	p := newPackage(v, importPath, of.Syntax.Name.Name, nil, newInfo())
	return t.checkFiles(ctx, s, p, outlines, func(name string) ([]byte, error) { return fs.ReadFile(t.fsys, name) })
}

// checkFiles fills an empty package with some files, bodies and all. Its only errors are those of read.
func (t *Tree) checkFiles(ctx context.Context, s *site, p *pkg, outlines []*file, read func(name string) ([]byte, error)) (*whole, error) {
	p.config.GoVersion = s.goVersion
	w := &whole{files: map[string]*decl{}, pass: analysis.Pass{
		Fset: t.loader.fset, Pkg: p.types, TypesInfo: p.checker.Info, TypesSizes: p.config.Sizes,
		Module:   &analysis.Module{Path: p.view.modules.main.path, GoVersion: strings.TrimPrefix(s.goVersion, "go")},
		ReadFile: read,
	}}
	for _, outline := range outlines {
		content, err := read(outline.name)
		if err != nil {
			return nil, err
		}
		syntax, err := parser.ParseFile(t.loader.fset, outline.name, content, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil { // The others are checked as far as they do without it.
			p.files, t.loader.damaged[p.types] = append(p.files, &file{err: err, text: string(content)}), p
			continue
		}
		w.pass.Files = append(w.pass.Files, syntax)
		d := &decl{pkg: p, file: &file{name: outline.name, syntax: syntax}, marked: true}
		w.files[outline.name] = d
		for _, spec := range syntax.Imports {
			if spec.Name == nil || spec.Name.Name != "_" {
				_, _ = p.open(ctx, spec) // A failure counts where the import is used.
			}
		}
		for _, node := range syntax.Decls {
			d.node = node
			d.follow(ctx, true)
		}
	}
	p.settle()
	_ = p.checker.Files(w.pass.Files) // Every error has gone to p.errs.
	w.errs = p.errs
	return w, nil
}
