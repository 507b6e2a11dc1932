package match

import (
	"strings"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// An extent is the code that a pattern has taken so far, as indices of nodes.
type extent struct {
	root     *syntax.Node
	from, to int  // to is 0 until something is taken
	lossy    bool // it holds code, such as a modifier, that the pattern does not spell
	skipped  bool // such code follows it
}

func (e extent) with(from, to int) extent {
	if e.to == 0 {
		e.from = from
	}
	e.to, e.lossy, e.skipped = to, e.lossy || e.skipped, false
	return e
}

// An attempt lays a pattern over the nodes from one root on. The nodes are in
// preorder, so the next index goes into a node, and its After goes past it.
//
// Each step calls the next, and the last calls accept. A false from there makes the steps try their other ways.
type attempt struct {
	*search
	*shape
	limit  int
	accept func(extent) bool
}

// try matches a pattern at a node, in every way until one is accepted.
func (s *search) try(p *shape, root *syntax.Node, accept func(extent) bool) bool {
	switch {
	case root.Parent == nil, root.Is(syntax.List | syntax.Comment), root.Parent.Is(syntax.String), root.Start == root.End, !root.Named && len(p.tokens) > 1:
		return false
	case len(root.Children) == 0 && root.Named && (isMember(root) || len(p.tokens) > 1 && root.Field == "method"):
		return false
	case p.language == lang.Python && p.keyword != root.Is(syntax.Keyword) && (p.keyword || p.key != "has" && p.key != "lacks"):
		return false
	}
	a := attempt{search: s, shape: p, limit: root.After, accept: accept}
	if p.several && root.Parent.Is(syntax.Block) {
		a.limit = root.Parent.After
	}
	return a.step(0, root.Index, extent{root: root})
}

// step matches the tokens from i on with the nodes from index on.
func (a *attempt) step(i, index int, got extent) bool {
	if !a.spend(1) {
		return false
	}
	for index < a.limit && a.isBlank(&a.nodes[index]) {
		index = a.nodes[index].After
	}
	switch {
	case got.to == 0 && index >= got.root.After:
		return false
	case i == len(a.tokens):
		return a.finish(index, got)
	case a.tokens[i].kind == run:
		return a.takeRun(i, index, got)
	}
	return index < a.limit && a.take(i, &a.nodes[index], got) || a.omit(i, index, got)
}

// take matches token i with a node, with the start of it, or with what follows it if it can be left out.
func (a *attempt) take(i int, n *syntax.Node, got extent) bool {
	t := &a.tokens[i]
	if got.to > 0 && n.Named && !t.breaks && n.Parent.Is(syntax.Block) {
		if previous := n.Previous(); previous != nil && previous.Named && !previous.Is(syntax.Decorator) {
			return false // The code begins a new statement, and the pattern does not.
		}
	}
	leaf := len(n.Children) == 0 || n.Is(syntax.String)
	switch {
	case t.kind == hole && a.atLevel(t, n, got) && a.takeHole(i, n, got):
		return true
	case !leaf && a.step(i, n.Index+1, got):
		return true
	case leaf && t.kind != hole && a.atLevel(t, n, got) && a.takeLeaf(i, n, got):
		return true
	}
	return a.skip(i, n, got)
}

func (a *attempt) takeLeaf(i int, n *syntax.Node, got extent) bool {
	t := &a.tokens[i]
	got = got.with(n.Index, n.After)
	switch {
	case n.Is(syntax.Hollow):
		a.metGap = a.metGap || t.is(n.Kind)
		return false
	case n.Is(syntax.String):
		return t.kind == text && a.takeString(t.quoted, n, func() bool { return a.step(i+1, n.After, got) })
	case t.head && n.Is(syntax.Name):
		return a.takeName(i, n, got)
	case n.Kind == "?." || n.Kind == "optional_chain":
		if next, ok := a.chainsGlobal(i); ok {
			got.lossy = true
			return a.step(next, n.After, got)
		}
	case t.head && isGlobalScope(n) && (n.Parent != got.root || len(a.nodes[n.After].Children) == 0):
		got.lossy = true
		return a.step(i, n.After, got)
	case a.language == lang.Ruby && isRubyBrace(t, n):
		return a.step(i+1, n.After, got)
	}
	next, ok := a.spells(i, a.code[n.Start:n.End])
	return ok && a.step(next, n.After, got)
}

// spells reports whether the tokens from i on spell a leaf, as "=" and "=" do "==", and which token follows.
func (a *attempt) spells(i int, leaf string) (next int, ok bool) {
	for leaf = strings.TrimSpace(leaf); leaf != ""; i++ {
		t := at(a.tokens, i)
		rest, found := strings.CutPrefix(leaf, t.text)
		following, _ := utf8.DecodeRuneInString(rest)
		if !found || t.text == "" || t.isHole() || t.kind == word && isWordRune(following) {
			return 0, false
		}
		leaf = strings.TrimSpace(rest)
	}
	return i, true
}

// isRubyBrace lets do and end stand for a block's braces, and the other way round.
func isRubyBrace(t *token, n *syntax.Node) bool {
	if n.Parent.Kind != "block" && n.Parent.Kind != "do_block" {
		return false
	}
	return t.is("do {") && (n.Kind == "do" || n.Kind == "{") || t.is("end }") && (n.Kind == "end" || n.Kind == "}")
}

// atLevel reports whether a node lies as deep in Python's blocks as the pattern's indentation says.
func (a *attempt) atLevel(t *token, n *syntax.Node, got extent) bool {
	if !t.statement || a.language != lang.Python {
		return true
	}
	level := 0
	for above := n.Parent; above != nil && above != got.root.Parent; above = above.Parent {
		level += order(above.Is(syntax.Block))
	}
	return level == t.level
}

// finish accepts a match that ends where its root does, or where a later statement does.
func (a *attempt) finish(index int, got extent) bool {
	root := got.root
	if index < root.After || index < a.limit && a.nodes[index].Parent != root.Parent {
		n := &a.nodes[index]
		return a.skip(len(a.tokens), n, got) || n.Is(syntax.List) && a.step(len(a.tokens), index+1, got)
	}
	// A match that lies within one child is that child's, unless that is a bare keyword, at which try does not start.
	inner := &a.nodes[got.from]
	for inner != root && inner.Parent != root {
		inner = inner.Parent
	}
	isChilds := inner != root && inner.After >= got.to && (inner.Named || len(a.tokens) == 1)
	if isChilds || root.Is(syntax.Lookalike) && a.isExpression() {
		return false
	}
	return a.accept(got)
}

// isBlank reports whether a node is nothing that a pattern could spell.
func (s *search) isBlank(n *syntax.Node) bool {
	return n.Is(syntax.Comment) || n.Start == n.End || len(n.Children) == 0 && s.code[n.Start] <= ' ' && strings.TrimSpace(s.code[n.Start:n.End]) == ""
}

// isMember reports whether a name is looked up in something else, and so is not the variable of that name.
func isMember(n *syntax.Node) bool {
	if n.Is(syntax.Member) {
		return true
	}
	previous := n.Previous()
	return previous != nil && (previous.Kind == "." || previous.Kind == "&." || previous.Kind == "::")
}

// isGlobalScope reports whether a node is the "::" of ::File or ::system, which only says that no nearer name is meant.
func isGlobalScope(n *syntax.Node) bool { return n != nil && n.Kind == "::" && n.Previous() == nil }
