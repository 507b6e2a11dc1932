package gotypes

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A pkg is a package that grows: a declaration is marked when something
// mentions it, and the marked ones are then fed to the same type checker.
type pkg struct {
	view  *view
	files []*file
	decls map[string]*decl

	types   *types.Package
	config  *types.Config
	checker *types.Checker

	pending []*decl       // marked, not yet checked
	waits   []*pkg        // the imports that pending declarations mention
	errs    []types.Error // of the latest round
	imports map[string]outcome[*pkg]
}

// A decl is the unit of loading: a function, a type, a variable or a group of constants.
type decl struct {
	pkg    *pkg
	file   *file
	node   ast.Decl
	marked bool
	needs  []*decl           // its methods, and once marked all that it mentions
	specs  []*ast.ImportSpec // the imports that it uses
	err    error             // why it is not fully resolved
}

// newPackage indexes files by the names that they declare. If two declare a name, the first wins.
func newPackage(v *view, importPath, name string, files []*file, info *types.Info) *pkg {
	p := &pkg{view: v, files: files, decls: map[string]*decl{}, imports: map[string]outcome[*pkg]{}}
	if importPath == "unsafe" {
		p.types = types.Unsafe
		return p
	}
	p.types = types.NewPackage(importPath, name)
	p.types.MarkComplete()
	p.config = &types.Config{
		Importer: p, FakeImportC: true, Sizes: types.SizesFor("gc", v.config.goarch),
		Error: func(err error) {
			// Soft errors, such as an unused variable, leave the types intact.
			if e, ok := errors.AsType[types.Error](err); ok && !e.Soft {
				p.errs = append(p.errs, e)
			}
		},
	}
	p.checker = types.NewChecker(p.config, v.loader.fset, p.types, info)

	var methods []*decl
	aliases := map[string]string{}
	for _, f := range files {
		if f.err != nil {
			v.loader.damaged[p.types] = p
		}
		for _, node := range f.syntax.Decls {
			if fn, ok := node.(*ast.FuncDecl); ok && fn.Recv != nil {
				methods = append(methods, &decl{pkg: p, file: f, node: fn})
			} else {
				p.index(f, node, aliases)
			}
		}
	}
	for _, m := range methods {
		name := receiverName(m.node.(*ast.FuncDecl))
		for hops := 0; aliases[name] != "" && hops < len(aliases); hops++ {
			name = aliases[name]
		}
		if owner := p.decls[name]; owner != nil {
			owner.needs = append(owner.needs, m)
		}
	}
	return p
}

func (p *pkg) index(f *file, node ast.Decl, aliases map[string]string) {
	add := func(d *decl, names ...*ast.Ident) {
		for _, id := range names {
			if id.Name != "_" && id.Name != "init" && p.decls[id.Name] == nil {
				p.decls[id.Name] = d
			}
		}
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		add(&decl{pkg: p, file: f, node: node}, node.Name)
	case *ast.GenDecl:
		group := &decl{pkg: p, file: f, node: node} // Constants stay together, for iota.
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				add(&decl{pkg: p, file: f, node: alone(token.TYPE, spec)}, spec.Name)
				if spec.Assign.IsValid() {
					aliases[spec.Name.Name] = baseName(spec.Type)
				}
			case *ast.ValueSpec:
				if node.Tok == token.CONST {
					add(group, spec.Names...)
				} else {
					add(&decl{pkg: p, file: f, node: alone(token.VAR, withoutValues(spec))}, spec.Names...)
				}
			}
		}
	}
}

// Import hands the type checker the packages that marking has opened.
func (p *pkg) Import(importPath string) (*types.Package, error) {
	o, ok := p.imports[importPath]
	switch {
	case !ok: // A blank import, which nothing can mention.
		blank := types.NewPackage(importPath, "blank")
		blank.MarkComplete()
		return blank, nil
	case o.err != nil:
		return nil, o.err
	}
	return o.value.types, nil
}

// settle checks what has been marked, imports first.
func (p *pkg) settle() {
	pending, waits := p.pending, p.waits
	p.pending, p.waits = nil, nil
	for _, imported := range waits {
		imported.settle()
	}
	if len(pending) > 0 {
		p.check(pending, false)
	}
}

// check runs the type checker over more declarations, and returns its errors.
func (p *pkg) check(decls []*decl, bodies bool) []types.Error {
	// Sorted by position, the declarations of a file are together and an error is easy to place.
	slices.SortStableFunc(decls, func(a, b *decl) int { return int(a.node.Pos() - b.node.Pos()) })
	var files []*ast.File
	var imports *ast.GenDecl
	for i, d := range decls {
		if i == 0 || d.file != decls[i-1].file {
			whole := d.file.syntax
			imports = &ast.GenDecl{Tok: token.IMPORT}
			files = append(files, &ast.File{
				Package: whole.Package, Name: &ast.Ident{NamePos: whole.Name.Pos(), Name: p.types.Name()},
				FileStart: whole.FileStart, FileEnd: whole.FileEnd, Decls: []ast.Decl{imports},
			})
		}
		for _, spec := range d.specs {
			if !slices.Contains(imports.Specs, ast.Spec(spec)) {
				imports.Specs = append(imports.Specs, spec)
			}
		}
		last := files[len(files)-1]
		last.Decls = append(last.Decls, d.node)
	}
	p.errs, p.config.IgnoreFuncBodies = nil, !bodies
	_ = p.checker.Files(files) // Every error has gone to p.errs.
	for _, e := range p.errs {
		after, _ := slices.BinarySearchFunc(decls, e.Pos+1, func(d *decl, pos token.Pos) int { return int(d.node.Pos() - pos) })
		if after > 0 && e.Pos <= decls[after-1].node.End() && decls[after-1].err == nil {
			decls[after-1].err = describe(e)
		}
	}
	return p.errs
}

// describe words a type error without its column, which an outline does not keep.
func describe(e types.Error) error {
	at := e.Fset.PositionFor(e.Pos, false)
	return fmt.Errorf("%s:%d: %s", at.Filename, at.Line, firstLine(e.Msg))
}
