package analyzers

import (
	"bytes"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A declaration is one name that a file declares.
type declaration struct {
	*ast.Ident
	kind  string   // as the kinds option of naming spells it
	typ   ast.Expr // as written, or nil
	value ast.Expr // or nil
	node  ast.Node // the function, spec, field or statement
	owner string   // the type that has the method or field

	doc     *ast.CommentGroup // its own
	covered bool              // a comment on its group or at the end of its line describes it
	public  bool              // other packages can name it
}

// declarations lists the names that the file declares, but for the blank one.
func (f *file) declarations() []declaration {
	var w declarationWalk
	w.add(declaration{Ident: f.Syntax.Name, kind: "package", node: f.Syntax, doc: f.Syntax.Doc, public: true})
	ast.PreorderStack(f.Syntax, nil, func(node ast.Node, stack []ast.Node) bool {
		w.visit(node, stack)
		return true
	})
	return w.found
}

// declared is declarations narrowed to some kinds, and to public names unless all are wanted.
func (f *file) declared(kinds []string, unexported bool) []declaration {
	return slices.DeleteFunc(f.declarations(), func(d declaration) bool {
		return !slices.Contains(kinds, d.kind) || !d.public && !unexported
	})
}

type declarationWalk struct{ found []declaration }

func (w *declarationWalk) add(d declaration) {
	if d.Ident != nil && d.Name != "_" && d.Name != "." {
		w.found = append(w.found, d)
	}
}

func (w *declarationWalk) visit(node ast.Node, stack []ast.Node) {
	switch n := node.(type) {
	case *ast.FuncDecl:
		d := declaration{Ident: n.Name, kind: "func", node: n, doc: n.Doc, public: n.Name.IsExported()}
		if n.Recv.NumFields() > 0 {
			d.kind, d.owner = "method", receiverOf(n)
			d.public = d.public && token.IsExported(d.owner)
		}
		w.add(d)
		w.fields(n.Recv, "receiver", d.owner, false)
	case *ast.FuncType:
		w.fields(n.Params, "param", "", false)
		w.fields(n.Results, "param", "", false)
	case *ast.StructType:
		owner, public := ownerOf(stack)
		w.fields(n.Fields, "field", owner, public)
	case *ast.InterfaceType:
		owner, public := ownerOf(stack)
		w.fields(n.Methods, "interface-method", owner, public)
	case *ast.GenDecl:
		for _, spec := range n.Specs {
			w.spec(n, spec, len(stack) == 1)
		}
	case *ast.AssignStmt:
		w.locals(n, n.Tok, n.Lhs, n.Rhs)
	case *ast.RangeStmt:
		w.locals(n, n.Tok, []ast.Expr{n.Key, n.Value}, nil)
	case *ast.LabeledStmt:
		w.add(declaration{Ident: n.Label, kind: "label", node: n})
	}
}

func (w *declarationWalk) spec(group *ast.GenDecl, spec ast.Spec, top bool) {
	add := func(d declaration, doc, comment *ast.CommentGroup) {
		d.kind, d.node, d.doc = group.Tok.String(), spec, doc
		if !group.Lparen.IsValid() {
			d.doc = group.Doc
		}
		d.covered = comment != nil || group.Lparen.IsValid() && group.Doc != nil
		d.public = top && group.Tok != token.IMPORT && d.IsExported()
		if !top {
			d.kind = "local"
		}
		w.add(d)
	}
	switch s := spec.(type) {
	case *ast.ImportSpec:
		add(declaration{Ident: s.Name}, s.Doc, s.Comment)
	case *ast.TypeSpec:
		add(declaration{Ident: s.Name, typ: s.Type}, s.Doc, s.Comment)
	case *ast.ValueSpec:
		for i, name := range s.Names {
			add(declaration{Ident: name, typ: s.Type, value: valueAt(s.Values, i, len(s.Names))}, s.Doc, s.Comment)
		}
	}
}

func (w *declarationWalk) fields(list *ast.FieldList, kind, owner string, public bool) {
	if list == nil {
		return
	}
	var above []byte // the last comment, which may speak for the fields below it too
	for _, field := range list.List {
		if field.Doc != nil {
			above = []byte(field.Doc.Text())
		}
		for _, name := range field.Names {
			shared := field.Doc == nil && (hasWord(above, name.Name) || bytes.Contains(above, []byte("following")) || bytes.HasPrefix(above, []byte("These ")))
			w.add(declaration{
				Ident: name, kind: kind, typ: field.Type, node: field, owner: owner,
				doc: field.Doc, covered: field.Comment != nil || shared, public: public && name.IsExported(),
			})
		}
	}
}

func (w *declarationWalk) locals(statement ast.Stmt, tok token.Token, names, values []ast.Expr) {
	for i, name := range names {
		if id, ok := name.(*ast.Ident); ok && tok == token.DEFINE {
			w.add(declaration{Ident: id, kind: "local", node: statement, value: valueAt(values, i, len(names))})
		}
	}
}

func valueAt(values []ast.Expr, i, names int) ast.Expr {
	if len(values) != names {
		return nil
	}
	return values[i]
}

// ownerOf names the top-level type whose definition is the node above which stack stands.
func ownerOf(stack []ast.Node) (name string, public bool) {
	if spec, ok := stack[len(stack)-1].(*ast.TypeSpec); ok && len(stack) == 3 {
		return spec.Name.Name, spec.Name.IsExported()
	}
	return "", false
}

// receiverOf returns the name in a receiver type such as *List[T], or "" for a plain function.
func receiverOf(decl *ast.FuncDecl) string {
	if decl.Recv.NumFields() > 0 {
		for id := range nodes[*ast.Ident](decl.Recv.List[0].Type) {
			return id.Name
		}
	}
	return ""
}

// repeats reports whether a local takes a name that is already declared around it, where any finding belongs.
func (f *file) repeats(d declaration) bool {
	return d.kind == "local" && f.Local(d.Name, d.Pos()) != nil
}

// noun words a declaration's kind for a message.
func (d declaration) noun() string {
	switch d.kind {
	case "func":
		return "function"
	case "const":
		return "constant"
	case "var", "local":
		return "variable"
	case "param":
		return "parameter"
	case "interface-method":
		return "method"
	}
	return d.kind
}

// isTestEntry reports whether go test calls the declaration.
func (f *file) isTestEntry(d declaration) bool {
	return f.isTest() && d.kind == "func" && slices.ContainsFunc([]string{"Test", "Benchmark", "Fuzz", "Example"},
		func(prefix string) bool { return strings.HasPrefix(d.Name, prefix) })
}

// isStandardMethod reports whether a method has a name whose meaning an interface of the standard library gives.
func (d declaration) isStandardMethod() bool {
	const names = " String GoString Format Error Unwrap Is As Len Less Swap Push Pop ServeHTTP RoundTrip Read Write Close "
	return d.kind == "method" && (strings.Contains(names, " "+d.Name+" ") ||
		strings.HasPrefix(d.Name, "Marshal") || strings.HasPrefix(d.Name, "Unmarshal"))
}
