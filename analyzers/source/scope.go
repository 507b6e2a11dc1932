package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"sort"
)

// Local returns the identifier that declares name in a scope around pos, or
// nil if the name there belongs to the file, the package or the language.
func (f *File) Local(name string, pos token.Pos) *ast.Ident {
	decl := f.Decl(pos)
	if decl == nil {
		return nil
	}
	known, ok := f.scopes.Load(decl)
	if !ok {
		known, _ = f.scopes.LoadOrStore(decl, scopesOf(decl))
	}
	list := known.(scopes)[name]
	i := sort.Search(len(list), func(i int) bool { return list[i].from > pos }) - 1
	for i >= 0 && list[i].to <= pos {
		i = list[i].outer
	}
	if i < 0 {
		return nil
	}
	return list[i].id
}

// TopLevel returns the identifier that declares name at the top of this file, or nil.
func (f *File) TopLevel(name string) *ast.Ident {
	known, ok := f.scopes.Load(f.Syntax)
	if !ok {
		known, _ = f.scopes.LoadOrStore(f.Syntax, topLevel(f.Syntax))
	}
	if list := known.(scopes)[name]; len(list) > 0 {
		return list[0].id
	}
	return nil
}

// scopes lists the declarations of each name, in the order that they come into scope.
type scopes map[string][]scope

// A scope is the stretch of code in which one declaration of a name is visible.
type scope struct {
	id       *ast.Ident
	from, to token.Pos
	outer    int // the last earlier scope of that name that ends later, or -1
}

func topLevel(file *ast.File) scopes {
	s := scopes{}
	for _, decl := range file.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil {
				s.add(file.FileStart, file.FileEnd, d.Name)
			}
		case *ast.GenDecl:
			s.specs(d, file.FileEnd)
		}
	}
	return s
}

// scopesOf lists what is declared within a top-level declaration.
func scopesOf(decl ast.Decl) scopes {
	s := scopes{}
	for node := range ast.Preorder(decl) {
		s.visit(node)
	}
	for _, list := range s {
		slices.SortStableFunc(list, func(a, b scope) int { return cmp.Compare(a.from, b.from) })
		for i := range list {
			outer := i - 1
			for outer >= 0 && list[outer].to <= list[i].to {
				outer = list[outer].outer
			}
			list[i].outer = outer
		}
	}
	return s
}

func (s scopes) visit(node ast.Node) {
	switch n := node.(type) {
	case *ast.FuncDecl:
		_, params := receiverType(n.Recv)
		s.add(n.Pos(), n.End(), params...)
		s.fields(n, n.Type.TypeParams)
		if n.Body != nil {
			s.fields(n.Body, n.Recv, n.Type.Params, n.Type.Results)
		}
	case *ast.FuncLit:
		s.fields(n.Body, n.Type.Params, n.Type.Results)
	case *ast.TypeSpec:
		s.fields(n, n.TypeParams)
	case *ast.BlockStmt:
		s.statements(n, n.List...)
	case *ast.CaseClause:
		s.statements(n, n.Body...)
	case *ast.CommClause:
		s.statements(n, n.Comm)
		s.statements(n, n.Body...)
	case *ast.IfStmt:
		s.statements(n, n.Init)
	case *ast.ForStmt:
		s.statements(n, n.Init)
	case *ast.SwitchStmt:
		s.statements(n, n.Init)
	case *ast.TypeSwitchStmt:
		s.statements(n, n.Init, n.Assign)
	case *ast.RangeStmt:
		if n.Tok == token.DEFINE {
			s.add(n.Body.Pos(), n.End(), n.Key, n.Value)
		}
	}
}

// statements adds the names that statements declare for the rest of a block.
func (s scopes) statements(block ast.Node, list ...ast.Stmt) {
	for _, statement := range list {
		switch n := statement.(type) {
		case *ast.AssignStmt:
			if n.Tok == token.DEFINE {
				s.add(n.End(), block.End(), n.Lhs...)
			}
		case *ast.DeclStmt:
			if decl, ok := n.Decl.(*ast.GenDecl); ok {
				s.specs(decl, block.End())
			}
		case *ast.LabeledStmt:
			s.statements(block, n.Stmt)
		}
	}
}

func (s scopes) specs(decl *ast.GenDecl, to token.Pos) {
	for _, spec := range decl.Specs {
		switch n := spec.(type) {
		case *ast.ValueSpec:
			for _, name := range n.Names {
				s.add(n.End(), to, name)
			}
		case *ast.TypeSpec:
			s.add(n.Name.End(), to, n.Name) // A type is in scope in its own definition.
		}
	}
}

func (s scopes) fields(within ast.Node, lists ...*ast.FieldList) {
	for _, list := range lists {
		if list == nil {
			continue
		}
		for _, field := range list.List {
			for _, name := range field.Names {
				s.add(within.Pos(), within.End(), name)
			}
		}
	}
}

func (s scopes) add(from, to token.Pos, names ...ast.Expr) {
	for _, name := range names {
		if id, ok := name.(*ast.Ident); ok {
			s[id.Name] = append(s[id.Name], scope{id: id, from: from, to: to})
		}
	}
}
