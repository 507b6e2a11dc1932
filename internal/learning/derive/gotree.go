package derive

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

// goTree parses Go into the kind of tree that the other languages have, so that one generaliser serves them all.
func goTree(content []byte) (*syntax.Tree, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", content, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	offset := fset.File(file.Package).Offset
	nodes := []syntax.Node{{Kind: "File", End: len(content), Named: true, Role: syntax.Block}}
	add := func(kind string, from, to token.Pos, role syntax.Role) {
		if from.IsValid() && from < to {
			nodes = append(nodes, syntax.Node{Kind: kind, Start: offset(from), End: offset(to), Named: true, Role: role})
		}
	}
	members := map[*ast.Ident]bool{}
	for n := range ast.Preorder(file) {
		role := goRole(n)
		switch n := n.(type) {
		case *ast.File:
			continue
		case *ast.FuncType:
			if n.Func.IsValid() && slices.ContainsFunc(file.Decls, func(d ast.Decl) bool { return d.Pos() == n.Func }) {
				continue // A declaration's name stands in the middle of its type.
			}
		case *ast.SelectorExpr:
			members[n.Sel] = true
		case *ast.KeyValueExpr:
			if key, ok := n.Key.(*ast.Ident); ok {
				members[key] = true
			}
		case *ast.Ident:
			if members[n] {
				role |= syntax.Member
			}
		}
		add(strings.TrimPrefix(fmt.Sprintf("%T", n), "*ast."), n.Pos(), n.End(), role)
		switch n := n.(type) {
		case *ast.CallExpr:
			add("arguments", n.Lparen, n.Rparen+1, syntax.List)
		case *ast.CompositeLit:
			add("elements", n.Lbrace, n.Rbrace+1, syntax.List)
		}
	}
	return nest(content, append(nodes, goPunctuation(content)...)), nil
}

func goRole(n ast.Node) syntax.Role {
	switch n := n.(type) {
	case *ast.Ident:
		if has("nil true false", n.Name) {
			return syntax.Literal
		}
		return syntax.Name
	case *ast.BasicLit:
		if n.Kind == token.STRING {
			return syntax.String
		}
		return syntax.Literal
	case *ast.BlockStmt:
		return syntax.Block
	case *ast.FieldList:
		return syntax.List
	case *ast.FuncDecl, *ast.FuncLit:
		return syntax.Function
	case *ast.KeyValueExpr:
		return syntax.Keyword
	case *ast.ImportSpec:
		return syntax.Import
	}
	return 0
}

// goPunctuation returns the keywords and punctuation, which go/ast has no nodes for.
func goPunctuation(content []byte) []syntax.Node {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(content))
	s.Init(file, content, nil, 0)
	var nodes []syntax.Node
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		if tok.IsLiteral() || text == "\n" {
			continue
		}
		n := syntax.Node{Kind: tok.String(), Start: file.Offset(pos), End: file.Offset(pos) + len(tok.String())}
		if has("( ) [ ] { }", n.Kind) {
			n.Role = syntax.Bracket
		}
		nodes = append(nodes, n)
	}
	return nodes
}

// nest makes a tree of nodes by their places. Of two with the same place, the first is the parent.
func nest(content []byte, nodes []syntax.Node) *syntax.Tree {
	slices.SortStableFunc(nodes, func(a, b syntax.Node) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return b.End - a.End
	})
	var open []*syntax.Node
	for i := range nodes {
		n := &nodes[i]
		n.Index, n.After = i, len(nodes)
		for len(open) > 1 && open[len(open)-1].End < n.End {
			open[len(open)-1].After = i
			open = open[:len(open)-1]
		}
		if len(open) > 0 {
			n.Parent = open[len(open)-1]
			n.Parent.Children = append(n.Parent.Children, n)
		}
		open = append(open, n)
	}
	return &syntax.Tree{Content: content, Nodes: nodes}
}
