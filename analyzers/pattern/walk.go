package pattern

import (
	"go/ast"
	"slices"
)

// A spot is a place in the code where a pattern may match.
type spot struct {
	entry
	want *tree   // the pattern, or its one line for a line of a var block
	code []*tree // a node; for a run of statements, those from here to the end of their list
}

// A walker finds the spots of an index's patterns.
type walker struct {
	*index
	byKind [kindCount][]entry // the unnamed patterns whose words the file has
	found  func(spot)
}

func (x *index) walker(names *names, found func(spot)) *walker {
	w := &walker{index: x, found: found}
	for _, e := range x.unnamed {
		if (e.kind != identKind || len(names.dots) > 0) && e.mayMatch(names.Content) {
			w.byKind[e.kind] = append(w.byKind[e.kind], e)
		}
	}
	return w
}

// Visit implements [ast.Visitor].
func (w *walker) Visit(node ast.Node) ast.Visitor {
	if node == nil {
		return nil
	}
	var code *tree
	for _, e := range w.candidates(node) {
		if e.pattern.kind == listKind {
			continue
		}
		if code == nil {
			code = convert(node)
		}
		w.try(e, code)
	}
	for _, e := range w.anyNode {
		if _, isExpr := node.(ast.Expr); isExpr {
			w.try(e, convert(node))
		}
	}
	switch n := node.(type) {
	case *ast.SelectorExpr: // What follows the dot is no expression of its own.
		ast.Walk(w, n.X)
		return nil
	case *ast.CommentGroup:
		return nil
	case *ast.FuncDecl: // Nor is its signature a func type.
		for _, l := range []*ast.FieldList{n.Recv, n.Type.TypeParams, n.Type.Params, n.Type.Results} {
			if l != nil {
				ast.Walk(w, l)
			}
		}
		if n.Body != nil {
			ast.Walk(w, n.Body)
		}
		return nil
	case *ast.BlockStmt:
		w.statements(n.List)
	case *ast.CaseClause:
		w.statements(n.Body)
	case *ast.CommClause:
		w.statements(n.Body)
	}
	return w
}

func (w *walker) candidates(node ast.Node) []entry {
	k, _ := head(node)
	unnamed := w.byKind[k]
	if w.named[k] == nil {
		return unnamed
	}
	named := w.named[k][nodeAnchor(node)]
	if len(named) == 0 {
		return unnamed
	}
	if len(unnamed) == 0 {
		return named
	}
	return slices.SortedFunc(slices.Values(slices.Concat(named, unnamed)), func(a, b entry) int { return a.order - b.order })
}

func (w *walker) try(e entry, code *tree) {
	w.found(spot{e, e.pattern, []*tree{code}})
	// var $x = $y also stands for each line of a var block.
	if e.pattern.kind != declKind || !sameHead(e.pattern, code) || len(e.pattern.kids[0].kids) != 1 || isRun(e.pattern.kids[0].kids[0]) {
		return
	}
	if specs := code.children()[0].kids; len(specs) > 1 {
		for _, spec := range specs {
			w.found(spot{e, e.pattern.kids[0].kids[0], []*tree{spec}})
		}
	}
}

// statements finds the runs of statements that can begin at each one of a list.
func (w *walker) statements(nodes []ast.Stmt) {
	if !w.hasRuns {
		return
	}
	var code []*tree
	for i, node := range nodes {
		entries := slices.Concat(w.candidates(unwrap(node)), w.byKind[holeKind])
		if i == 0 {
			entries = append(entries, w.byKind[runKind]...)
		}
		for _, e := range entries {
			if e.pattern.kind != listKind {
				continue
			}
			if code == nil {
				code = listOf(nodes).kids
			}
			w.found(spot{e, e.pattern, code[i:]})
		}
	}
}
