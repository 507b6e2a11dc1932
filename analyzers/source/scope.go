package source

import (
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Package returns the import path that a qualifier stands for, or false if the
// name is not an import here, as when a local variable hides it.
func (f *File) Package(qualifier *ast.Ident) (string, bool) {
	for _, spec := range f.Syntax.Imports {
		if ImportName(spec) == qualifier.Name {
			return ImportPath(spec), f.Local(qualifier.Name, qualifier.Pos()) == nil
		}
	}
	return "", false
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
	name = strings.TrimPrefix(name, "go-")
	if i := strings.IndexAny(name, ".-"); i > 0 {
		name = name[:i]
	}
	return name
}

// Enclosing returns the nodes that contain a position, outermost first.
func (f *File) Enclosing(pos token.Pos) []ast.Node {
	var nodes []ast.Node
	if decl := f.Decl(pos); decl != nil {
		ast.Inspect(decl, func(n ast.Node) bool {
			inside := n != nil && n.Pos() <= pos && pos < n.End()
			if inside {
				nodes = append(nodes, n)
			}
			return inside
		})
	}
	return nodes
}

// Local returns the identifier that declares name in a scope around pos, or
// nil if the name there belongs to the file, the package or the language.
func (f *File) Local(name string, pos token.Pos) *ast.Ident {
	if !f.mayDeclare(f.Decl(pos), name) {
		return nil
	}
	for _, scope := range slices.Backward(f.Enclosing(pos)) {
		for _, id := range slices.Backward(declaredIn(scope, pos)) {
			if id.Name == name {
				return id
			}
		}
	}
	return nil
}

// longDecl is the size in bytes from which a declaration's names are worth listing once.
const longDecl = 4096

// mayDeclare spares a search of a long declaration at each use of an import or a builtin.
func (f *File) mayDeclare(decl ast.Decl, name string) bool {
	if decl == nil || decl.End()-decl.Pos() < longDecl {
		return decl != nil
	}
	known, ok := f.declared.Load(decl)
	if !ok {
		names := map[string]bool{}
		ast.Inspect(decl, func(n ast.Node) bool {
			for _, id := range declaredIn(n, decl.End()) {
				names[id.Name] = true
			}
			return true
		})
		known, _ = f.declared.LoadOrStore(decl, names)
	}
	return known.(map[string]bool)[name]
}

// TopLevel returns the identifier that declares name at the top of this file, or nil.
func (f *File) TopLevel(name string) *ast.Ident {
	for _, decl := range f.Syntax.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil && d.Name.Name == name {
				return d.Name
			}
		case *ast.GenDecl:
			for _, id := range specNames(d, f.Syntax.FileEnd) {
				if id.Name == name {
					return id
				}
			}
		}
	}
	return nil
}

// declaredIn lists the names that a node brings into scope at pos.
func declaredIn(node ast.Node, pos token.Pos) []*ast.Ident {
	switch n := node.(type) {
	case *ast.FuncDecl:
		names := append(fieldNames(n.Type.TypeParams), receiverTypeParams(n.Recv)...)
		if n.Body != nil && pos >= n.Body.Pos() {
			names = append(names, fieldNames(n.Recv, n.Type.Params, n.Type.Results)...)
		}
		return names
	case *ast.FuncLit:
		if pos >= n.Body.Pos() {
			return fieldNames(n.Type.Params, n.Type.Results)
		}
	case *ast.TypeSpec:
		return fieldNames(n.TypeParams)
	case *ast.BlockStmt:
		return definedBy(pos, n.List...)
	case *ast.CaseClause:
		return definedBy(pos, n.Body...)
	case *ast.CommClause:
		return append(definedBy(pos, n.Comm), definedBy(pos, n.Body...)...)
	case *ast.IfStmt:
		return definedBy(pos, n.Init)
	case *ast.ForStmt:
		return definedBy(pos, n.Init)
	case *ast.SwitchStmt:
		return definedBy(pos, n.Init)
	case *ast.TypeSwitchStmt:
		return definedBy(pos, n.Init, n.Assign)
	case *ast.RangeStmt:
		if n.Tok == token.DEFINE && pos >= n.Body.Pos() {
			return idents(n.Key, n.Value)
		}
	}
	return nil
}

// definedBy lists the names that statements have declared by the time of pos.
func definedBy(pos token.Pos, statements ...ast.Stmt) []*ast.Ident {
	var names []*ast.Ident
	for _, statement := range statements {
		if statement != nil && statement.Pos() > pos {
			break
		}
		switch s := statement.(type) {
		case *ast.AssignStmt:
			if s.Tok == token.DEFINE && s.End() <= pos {
				names = append(names, idents(s.Lhs...)...)
			}
		case *ast.DeclStmt:
			if decl, ok := s.Decl.(*ast.GenDecl); ok {
				names = append(names, specNames(decl, pos)...)
			}
		case *ast.LabeledStmt:
			names = append(names, definedBy(pos, s.Stmt)...)
		}
	}
	return names
}

func specNames(decl *ast.GenDecl, pos token.Pos) []*ast.Ident {
	var names []*ast.Ident
	for _, spec := range decl.Specs {
		switch s := spec.(type) {
		case *ast.ValueSpec:
			if s.End() <= pos {
				names = append(names, s.Names...)
			}
		case *ast.TypeSpec:
			if s.Name.End() <= pos { // A type is in scope in its own definition.
				names = append(names, s.Name)
			}
		}
	}
	return names
}

func fieldNames(lists ...*ast.FieldList) []*ast.Ident {
	var names []*ast.Ident
	for _, list := range lists {
		if list != nil {
			for _, field := range list.List {
				names = append(names, field.Names...)
			}
		}
	}
	return names
}

func receiverTypeParams(recv *ast.FieldList) []*ast.Ident {
	_, params := receiverType(recv)
	return idents(params...)
}

func idents(exprs ...ast.Expr) []*ast.Ident {
	var names []*ast.Ident
	for _, expr := range exprs {
		if id, ok := expr.(*ast.Ident); ok {
			names = append(names, id)
		}
	}
	return names
}
