package pattern

import (
	"go/ast"
	"go/token"
)

// head returns what a node is, without allocating: it runs on every node of a file.
func head(node ast.Node) (kind, string) {
	switch n := node.(type) {
	case *ast.Ident:
		return identKind, n.Name
	case *ast.BasicLit:
		return literalKind, n.Value
	case *ast.ParenExpr:
		return parenKind, ""
	case *ast.SelectorExpr:
		return selectorKind, ""
	case *ast.IndexExpr, *ast.IndexListExpr:
		return indexKind, ""
	case *ast.SliceExpr:
		return sliceKind, ""
	case *ast.TypeAssertExpr:
		return assertKind, ""
	case *ast.CallExpr:
		return callKind, ""
	case *ast.StarExpr:
		return unaryKind, "*"
	case *ast.UnaryExpr:
		return unaryKind, n.Op.String()
	case *ast.BinaryExpr:
		return binaryKind, n.Op.String()
	case *ast.KeyValueExpr:
		return keyValueKind, ""
	case *ast.CompositeLit:
		return compositeKind, ""
	case *ast.FuncLit:
		return funcLitKind, ""
	case *ast.Ellipsis:
		return ellipsisKind, ""
	case *ast.ArrayType:
		return arrayKind, ""
	case *ast.MapType:
		return mapKind, ""
	case *ast.ChanType:
		return chanKind, [...]string{ast.SEND: "chan<-", ast.RECV: "<-chan", ast.SEND | ast.RECV: "chan"}[n.Dir]
	case *ast.FuncType:
		if !n.Func.IsValid() {
			return funcTypeKind, "" // a method of an interface
		}
		return funcTypeKind, "func"
	case *ast.StructType:
		return structKind, "struct"
	case *ast.InterfaceType:
		return interfaceKind, "interface"
	case *ast.Field:
		return fieldKind, ""
	case *ast.AssignStmt:
		return assignKind, n.Tok.String()
	case *ast.IncDecStmt:
		return incDecKind, n.Tok.String()
	case *ast.SendStmt:
		return sendKind, ""
	case *ast.ReturnStmt:
		return keywordKind, "return"
	case *ast.GoStmt:
		return keywordKind, "go"
	case *ast.DeferStmt:
		return keywordKind, "defer"
	case *ast.BranchStmt:
		return keywordKind, n.Tok.String()
	case *ast.LabeledStmt:
		return labelKind, ""
	case *ast.EmptyStmt:
		return emptyKind, ""
	case *ast.BlockStmt:
		return blockKind, ""
	case *ast.IfStmt:
		return ifKind, "if"
	case *ast.ForStmt, *ast.RangeStmt:
		return forKind, "for"
	case *ast.SwitchStmt, *ast.TypeSwitchStmt:
		return switchKind, "switch"
	case *ast.SelectStmt:
		return switchKind, "select"
	case *ast.CaseClause:
		return caseKind, clauseWord(n.List == nil)
	case *ast.CommClause:
		return caseKind, clauseWord(n.Comm == nil)
	case *ast.GenDecl:
		return declKind, n.Tok.String()
	case *ast.ValueSpec:
		return valueSpecKind, ""
	case *ast.TypeSpec:
		if n.Assign.IsValid() {
			return typeSpecKind, "= "
		}
		return typeSpecKind, ""
	case *ast.ImportSpec:
		return importKind, ""
	case *ast.FuncDecl:
		return funcKind, "func"
	}
	return otherKind, ""
}

func clauseWord(isDefault bool) string {
	if isDefault {
		return "default"
	}
	return "case"
}

func childrenOf(node ast.Node) []*tree {
	switch n := node.(type) {
	case *ast.ParenExpr:
		return []*tree{convert(n.X)}
	case *ast.SelectorExpr:
		return []*tree{convert(n.X), convert(n.Sel)}
	case *ast.IndexExpr:
		return []*tree{convert(n.X), optional(n.Index)}
	case *ast.IndexListExpr:
		return []*tree{convert(n.X), listOf(n.Indices)}
	case *ast.SliceExpr:
		return []*tree{convert(n.X), optional(n.Low), optional(n.High), optional(n.Max)}
	case *ast.TypeAssertExpr:
		return []*tree{convert(n.X), optional(n.Type)}
	case *ast.CallExpr:
		args := listOf(n.Args)
		if last := len(args.kids) - 1; n.Ellipsis.IsValid() && last >= 0 {
			args.kids[last] = &tree{kind: spreadKind, kids: []*tree{args.kids[last]}, src: n}
		}
		return []*tree{convert(n.Fun), args}
	case *ast.StarExpr:
		return []*tree{convert(n.X)}
	case *ast.UnaryExpr:
		return []*tree{convert(n.X)}
	case *ast.BinaryExpr:
		return []*tree{convert(n.X), convert(n.Y)}
	case *ast.KeyValueExpr:
		return []*tree{convert(n.Key), convert(n.Value)}
	case *ast.CompositeLit:
		return []*tree{optional(n.Type), listOf(n.Elts)}
	case *ast.FuncLit:
		return []*tree{convert(n.Type), convert(n.Body)}
	case *ast.Ellipsis:
		return []*tree{optional(n.Elt)}
	case *ast.ArrayType:
		return []*tree{optional(n.Len), convert(n.Elt)}
	case *ast.MapType:
		return []*tree{convert(n.Key), convert(n.Value)}
	case *ast.ChanType:
		return []*tree{convert(n.Value)}
	case *ast.FuncType:
		return []*tree{fields(n.Params), fields(n.Results)}
	case *ast.StructType:
		return []*tree{fields(n.Fields)}
	case *ast.InterfaceType:
		return []*tree{fields(n.Methods)}
	case *ast.Field:
		return []*tree{listOf(n.Names), convert(n.Type), optional(n.Tag)}
	case *ast.GenDecl:
		return []*tree{listOf(n.Specs)}
	case *ast.ValueSpec:
		return []*tree{listOf(n.Names), optional(n.Type), listOf(n.Values)}
	case *ast.TypeSpec:
		return []*tree{convert(n.Name), fields(n.TypeParams), convert(n.Type)}
	case *ast.ImportSpec:
		return []*tree{optional(n.Name), convert(n.Path)}
	case *ast.FuncDecl:
		return []*tree{fields(n.Recv), convert(n.Name), fields(n.Type.TypeParams), fields(n.Type.Params), fields(n.Type.Results), optional(n.Body)}
	case ast.Stmt:
		return statementChildren(n)
	}
	return nil
}

func statementChildren(node ast.Stmt) []*tree {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return []*tree{listOf(n.Lhs), listOf(n.Rhs)}
	case *ast.IncDecStmt:
		return []*tree{convert(n.X)}
	case *ast.SendStmt:
		return []*tree{convert(n.Chan), convert(n.Value)}
	case *ast.ReturnStmt:
		return []*tree{listOf(n.Results)}
	case *ast.GoStmt:
		return []*tree{optional(n.Call)}
	case *ast.DeferStmt:
		return []*tree{optional(n.Call)}
	case *ast.BranchStmt:
		return []*tree{optional(n.Label)}
	case *ast.LabeledStmt:
		return []*tree{convert(n.Label), convert(n.Stmt)}
	case *ast.BlockStmt:
		return []*tree{listOf(n.List)}
	case *ast.IfStmt:
		return []*tree{optional[ast.Node](n.Init, n.Cond), convert(n.Body), optional(n.Else)}
	case *ast.ForStmt:
		if n.Init == nil && n.Post == nil {
			return []*tree{optional(n.Cond), convert(n.Body)}
		}
		return []*tree{list(orEmpty(n.Init), orEmpty(n.Cond), orEmpty(n.Post)), convert(n.Body)}
	case *ast.RangeStmt:
		clause := &tree{kind: rangeKind, kids: []*tree{optional(n.Key, n.Value), convert(n.X)}, src: span{n.Range, n.X.End()}}
		if n.Key != nil {
			clause.text, clause.src = n.Tok.String(), span{n.Key.Pos(), n.X.End()}
		}
		return []*tree{list(clause), convert(n.Body)}
	case *ast.SwitchStmt:
		if n.Init == nil {
			return []*tree{optional(n.Tag), convert(n.Body)}
		}
		return []*tree{list(convert(n.Init), orEmpty(n.Tag)), convert(n.Body)}
	case *ast.TypeSwitchStmt:
		return []*tree{optional(n.Init, n.Assign), convert(n.Body)}
	case *ast.SelectStmt:
		return []*tree{list(), convert(n.Body)}
	case *ast.CaseClause:
		return []*tree{listOf(n.List), listOf(n.Body)}
	case *ast.CommClause:
		return []*tree{optional(n.Comm), listOf(n.Body)}
	}
	return nil
}

// A span stands for syntax that go/ast has no node for.
type span struct{ pos, end token.Pos }

func (s span) Pos() token.Pos { return s.pos }
func (s span) End() token.Pos { return s.end }

func listOf[N ast.Node](nodes []N) *tree {
	items := make([]*tree, len(nodes))
	for i, node := range nodes {
		items[i] = convert(node)
	}
	return list(items...)
}

// optional lists those of the nodes that are present.
func optional[N interface {
	ast.Node
	comparable
}](nodes ...N) *tree {
	var absent N
	present := list()
	for _, node := range nodes {
		if node != absent {
			present.kids = append(present.kids, convert(node))
		}
	}
	return present
}

func orEmpty(node ast.Node) *tree {
	if node == nil {
		return &tree{kind: emptyKind, src: span{}}
	}
	return convert(node)
}

func fields(l *ast.FieldList) *tree {
	if l == nil {
		return list()
	}
	return listOf(l.List)
}
