package source

import (
	"go/ast"
	"go/token"
	"sort"

	"github.com/lore/lore/analyzers/cond"
)

// Decl returns the top-level declaration around a position, its doc comment included, or nil.
func (f *File) Decl(pos token.Pos) ast.Decl {
	decls := f.Syntax.Decls
	i := sort.Search(len(decls), func(i int) bool { return decls[i].End() > pos })
	if i == len(decls) {
		return nil
	}
	start := decls[i].Pos()
	switch d := decls[i].(type) {
	case *ast.FuncDecl:
		if d.Doc != nil {
			start = d.Doc.Pos()
		}
	case *ast.GenDecl:
		if d.Doc != nil {
			start = d.Doc.Pos()
		}
	}
	if pos < start {
		return nil
	}
	return decls[i]
}

// Enclosing returns the nodes that contain a position, outermost first.
func (f *File) Enclosing(pos token.Pos) []ast.Node {
	var nodes []ast.Node
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		if node == nil || pos < node.Pos() || node.End() <= pos {
			return false
		}
		nodes = append(nodes, node)
		// The lists that can be long are searched, not walked.
		switch n := node.(type) {
		case *ast.BlockStmt:
			return !inspectAt(n.List, pos, visit)
		case *ast.CaseClause:
			return !inspectAt(n.Body, pos, visit)
		case *ast.CommClause:
			return !inspectAt(n.Body, pos, visit)
		case *ast.CompositeLit:
			return !inspectAt(n.Elts, pos, visit)
		case *ast.GenDecl:
			return !inspectAt(n.Specs, pos, visit)
		case *ast.CallExpr:
			return !inspectAt(n.Args, pos, visit)
		case *ast.FieldList:
			return !inspectAt(n.List, pos, visit)
		}
		return true
	}
	if decl := f.Decl(pos); decl != nil {
		ast.Inspect(decl, visit)
	}
	return nodes
}

// inspectAt inspects the last node of a list that starts by pos, and reports whether there is one.
func inspectAt[N ast.Node](list []N, pos token.Pos, visit func(ast.Node) bool) bool {
	i := sort.Search(len(list), func(i int) bool { return list[i].Pos() > pos })
	if i > 0 {
		ast.Inspect(list[i-1], visit)
	}
	return i > 0
}

// DeclName names the top-level declaration around a position, such as
// "Server.Close". It is empty for imports and between declarations.
func (f *File) DeclName(pos token.Pos) string {
	switch d := f.Decl(pos).(type) {
	case *ast.FuncDecl:
		if receiver, _ := receiverType(d.Recv); receiver != "" {
			return receiver + "." + d.Name.Name
		}
		return d.Name.Name
	case *ast.GenDecl:
		if i := sort.Search(len(d.Specs), func(i int) bool { return d.Specs[i].End() > pos }); i < len(d.Specs) {
			switch s := d.Specs[i].(type) {
			case *ast.TypeSpec:
				return s.Name.Name
			case *ast.ValueSpec:
				return s.Names[0].Name
			}
		}
	}
	return ""
}

// Func describes the function declaration around a position; outside one it is zero.
func (f *File) Func(pos token.Pos) cond.Func {
	d, ok := f.Decl(pos).(*ast.FuncDecl)
	if !ok {
		return cond.Func{}
	}
	receiver, _ := receiverType(d.Recv)
	return cond.Func{Name: d.Name.Name, Receiver: receiver, Exported: d.Name.IsExported()}
}

// receiverType splits a receiver such as *List[T] into its name and type parameters.
func receiverType(recv *ast.FieldList) (name string, params []ast.Expr) {
	if recv == nil || len(recv.List) == 0 {
		return "", nil
	}
	for expr := recv.List[0].Type; ; {
		switch e := ast.Unparen(expr).(type) {
		case *ast.StarExpr:
			expr = e.X
		case *ast.IndexExpr:
			expr, params = e.X, []ast.Expr{e.Index}
		case *ast.IndexListExpr:
			expr, params = e.X, e.Indices
		case *ast.Ident:
			return e.Name, params
		default:
			return "", nil
		}
	}
}
