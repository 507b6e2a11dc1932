package gotypes

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// File returns the Types function of a file of the tree. It and its results are for one goroutine.
func (t *Tree) File(ctx context.Context, f *source.File) func(around ast.Node) (*source.Types, error) {
	var subject *outcome[*target]
	return func(around ast.Node) (*source.Types, error) {
		if around == nil {
			around = f.Syntax
		}
		err := t.loader.locked(ctx, func() error {
			if subject == nil {
				opened, err := t.openTarget(ctx, f)
				subject = &outcome[*target]{opened, err}
			}
			if subject.err != nil {
				return subject.err
			}
			return subject.value.load(ctx, around)
		})
		if err != nil {
			return nil, fmt.Errorf("load types: %w", err)
		}
		return subject.value.result, nil
	}
}

// A target is a file under analysis, in a copy of its package that is built on the caller's syntax.
type target struct {
	source *source.File
	file   *file
	pkg    *pkg
	bodies map[ast.Decl]*decl // the declarations checked so far
	errs   []types.Error
	result *source.Types
}

func (t *Tree) openTarget(ctx context.Context, f *source.File) (*target, error) {
	s, err := t.locate(ctx, f.Path, f.Content)
	if err != nil {
		return nil, err
	}
	own := &file{name: f.Path, syntax: f.Syntax}
	name := f.Syntax.Name.Name
	others := slices.DeleteFunc(inPackage(s.files, name), func(other *file) bool { return other.name == f.Path })
	v, importPath := s.viewFor(f.Path, name)
	info := newInfo()
	p := newPackage(v, importPath, name, append([]*file{own}, others...), info)

	// What a rule names may itself import this package, and must then see this copy.
	named := v.overlay(importPath, p)
	lookup := func(importPath, name string) (object types.Object, err error) {
		err = t.loader.locked(ctx, func() error {
			object, err = named.lookup(ctx, importPath, name)
			return err
		})
		return object, err
	}
	return &target{source: f, file: own, pkg: p, bodies: map[ast.Decl]*decl{}, result: &source.Types{Info: info, Package: p.types, Lookup: lookup}}, nil
}

// viewFor returns the view and the import path of a package at a site. An
// external test sees the package under test together with its own test files.
func (s *site) viewFor(fileName, name string) (*view, string) {
	tested, external := strings.CutSuffix(name, "_test")
	if !external || !isTest(fileName) {
		return s.view, s.importPath
	}
	files := inPackage(s.files, cmp.Or(packageName(s.files), tested))
	if !slices.ContainsFunc(files, func(f *file) bool { return isTest(f.name) }) {
		return s.view, s.importPath + "_test"
	}
	p := newPackage(s.view, s.importPath, cmp.Or(packageName(s.files), tested), files, nil)
	return s.view.overlay(s.importPath, p), s.importPath + "_test"
}

// lookup loads one declaration by name. It returns nil if the package has no such name.
func (v *view) lookup(ctx context.Context, importPath, name string) (types.Object, error) {
	p, err := v.open(ctx, importPath)
	if err != nil {
		return nil, fmt.Errorf("import %q: %w", importPath, err)
	}
	d := p.decls[name]
	if d == nil {
		return nil, p.brokenFile(name)
	}
	d.mark(ctx)
	p.settle()
	object := p.types.Scope().Lookup(name)
	if object == nil || v.loader.flaw(object.Type()) != nil {
		return nil, cmp.Or(d.cause(), p.brokenFile(name), fmt.Errorf("%s.%s does not type-check", importPath, name))
	}
	return object, nil
}

// load checks the top-level declarations that a node overlaps, and makes sure that the node is resolved.
func (t *target) load(ctx context.Context, around ast.Node) error {
	nodes := t.source.Syntax.Decls
	if _, whole := around.(*ast.File); !whole {
		nodes = t.batch(t.source.Decl(around.Pos()))
	}
	var fresh []*decl
	for _, node := range nodes {
		if t.bodies[node] == nil {
			t.bodies[node] = t.mark(ctx, node)
			fresh = append(fresh, t.bodies[node])
		}
	}
	if len(fresh) > 0 {
		t.pkg.settle()
		t.errs = append(t.errs, t.pkg.check(fresh, true)...)
	}
	return t.pkg.view.loader.verify(t.result.Info, around, t.errs, func(at token.Pos) error {
		if d := t.bodies[t.source.Decl(at)]; d != nil {
			return d.cause()
		}
		return nil
	})
}

// oneByOne is how many of a file's declarations are loaded singly.
const oneByOne = 32

// batch returns the declarations to load with one. Each round of the type checker goes
// over all that the package holds so far, so a file with many candidates is loaded in doubling batches.
func (t *target) batch(node ast.Decl) []ast.Decl {
	switch {
	case node == nil || t.bodies[node] != nil:
		return nil
	case len(t.bodies) < oneByOne:
		return []ast.Decl{node}
	}
	rest := t.source.Syntax.Decls[slices.Index(t.source.Syntax.Decls, node):]
	return rest[:min(len(t.bodies), len(rest))]
}

// mark marks a declaration and all that it mentions, and returns the part of it
// that is left to check: its bodies and values. That part is a copy named _, so
// that it can be checked at any time after its signature.
func (t *target) mark(ctx context.Context, node ast.Decl) *decl {
	rest := &decl{pkg: t.pkg, file: t.file, marked: true}
	declared := func(names ...*ast.Ident) (found bool) {
		for _, id := range names {
			found = found || t.pkg.decls[id.Name] != nil
			rest.need(ctx, t.pkg.decls[id.Name])
		}
		return found
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		blank := *node
		if node.Recv != nil || declared(node.Name) {
			blank.Name = blanks(node.Name)[0]
		}
		rest.node = &blank
	case *ast.GenDecl:
		blank, named := *node, false
		blank.Specs, blank.Lparen, blank.Rparen = nil, node.Pos(), node.End()
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				if !declared(spec.Name) {
					blank.Specs = append(blank.Specs, spec)
				}
			case *ast.ValueSpec:
				if declared(spec.Names...) {
					named, spec = true, &ast.ValueSpec{Names: blanks(spec.Names...), Type: spec.Type, Values: spec.Values}
				}
				blank.Specs = append(blank.Specs, spec)
			}
		}
		if named && node.Tok == token.CONST {
			blank.Specs = nil
		}
		rest.node = &blank
	default:
		rest.node = node
	}
	rest.follow(ctx, true)
	return rest
}

func newInfo() *types.Info {
	return &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Implicits: map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
	}
}
