package gotypes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

var errCgo = errors.New(`it depends on a type from "C", and lore does not run cgo`)

// mark queues a declaration for checking, with everything that its signature mentions.
func (d *decl) mark(ctx context.Context) {
	if d.marked {
		return
	}
	d.marked = true
	d.pkg.pending = append(d.pkg.pending, d)
	for _, method := range d.needs {
		method.mark(ctx)
	}
	d.follow(ctx, false)
}

// follow marks what a declaration mentions. It goes by names alone, so a local
// variable may pull in a declaration that it hides: too much, but never too little.
func (d *decl) follow(ctx context.Context, bodies bool) {
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BlockStmt:
			return bodies
		case *ast.Field:
			ast.Inspect(n.Type, visit)
			return false
		case *ast.FuncDecl:
			if n.Recv != nil {
				ast.Inspect(n.Recv, visit)
			}
			ast.Inspect(n.Type, visit)
			if n.Body != nil {
				ast.Inspect(n.Body, visit)
			}
			return false
		case *ast.SelectorExpr:
			if qualifier, ok := n.X.(*ast.Ident); !ok || !d.followQualified(ctx, qualifier, n.Sel.Name) {
				ast.Inspect(n.X, visit)
			}
			return false
		case *ast.Ident:
			d.followName(ctx, n.Name)
		}
		return true
	}
	ast.Inspect(d.node, visit)
}

func (d *decl) need(ctx context.Context, other *decl) {
	if other != nil && other != d {
		if !slices.Contains(d.needs[max(len(d.needs)-8, 0):], other) { // Repeats are harmless, and mostly close together.
			d.needs = append(d.needs, other)
		}
		other.mark(ctx)
	}
}

func (d *decl) followName(ctx context.Context, name string) {
	if other := d.pkg.decls[name]; other != nil {
		d.need(ctx, other)
		return
	}
	if !ast.IsExported(name) {
		return
	}
	for _, spec := range d.file.syntax.Imports {
		if spec.Name != nil && spec.Name.Name == "." {
			d.use(ctx, spec, name)
		}
	}
}

// followQualified marks qualifier.name, and reports whether the qualifier is an import.
func (d *decl) followQualified(ctx context.Context, qualifier *ast.Ident, name string) bool {
	if d.pkg.decls[qualifier.Name] != nil {
		return false
	}
	// A package is nearly always named as its path suggests, which saves opening the others.
	imports := d.file.syntax.Imports
	for i, spec := range imports {
		if d.file.importNames()[i] == qualifier.Name && (spec.Name != nil || d.pkg.mayBeNamed(ctx, spec, qualifier.Name)) {
			d.use(ctx, spec, name)
			return true
		}
	}
	if types.Universe.Lookup(qualifier.Name) != nil || d.file.isLocal(qualifier) {
		return false
	}
	// The next best guess is a path that has the name in it, as schema/v1 does.
	for _, spec := range imports {
		if spec.Name == nil && strings.Contains(spec.Path.Value, "/"+qualifier.Name+"/") {
			imported, err := d.pkg.open(ctx, spec)
			if err == nil && imported.types.Name() == qualifier.Name {
				d.use(ctx, spec, name)
				return true
			}
			d.err = cmp.Or(d.err, err)
		}
	}
	for _, spec := range imports {
		if spec.Name != nil {
			continue
		}
		if imported, err := d.pkg.open(ctx, spec); err == nil && imported.types.Name() == qualifier.Name {
			d.use(ctx, spec, name)
			return true
		}
	}
	return false
}

// mayBeNamed reports whether an imported package has a name, or cannot be read to tell.
func (p *pkg) mayBeNamed(ctx context.Context, spec *ast.ImportSpec, name string) bool {
	imported, err := p.open(ctx, spec)
	return err != nil || imported.types.Name() == name
}

// use marks a name in an imported package.
func (d *decl) use(ctx context.Context, spec *ast.ImportSpec, name string) {
	if !slices.Contains(d.specs, spec) {
		d.specs = append(d.specs, spec)
	}
	imported, err := d.pkg.open(ctx, spec)
	if err != nil {
		if d.err == nil {
			d.err = err
		}
		return
	}
	if !slices.Contains(d.pkg.waits, imported) {
		d.pkg.waits = append(d.pkg.waits, imported)
	}
	if imported.decls[name] == nil && d.err == nil {
		d.err = imported.brokenFile(name)
	}
	d.need(ctx, imported.decls[name])
}

func (p *pkg) open(ctx context.Context, spec *ast.ImportSpec) (*pkg, error) {
	importPath := source.ImportPath(spec)
	return remember(p.imports, importPath, func() (*pkg, error) {
		if importPath == "C" {
			return nil, errCgo
		}
		imported, err := p.view.open(ctx, importPath)
		if err != nil {
			return nil, fmt.Errorf("import %q: %w", importPath, err)
		}
		return imported, nil
	})
}

// cause returns the nearest reason why something that a declaration mentions is unresolved, or nil.
func (d *decl) cause() error {
	seen := map[*decl]bool{d: true}
	for queue := []*decl{d}; len(queue) > 0; queue = queue[1:] {
		if queue[0].err != nil {
			return queue[0].err
		}
		for _, next := range queue[0].needs {
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return nil
}
