package style

import (
	"iter"
	"slices"
	"sort"

	"github.com/lore/lore/internal/lang/syntax"
)

// The helpers here take nil for a node that is absent, so that a path through the tree needs one test, at its end.
type node = syntax.Node

func is(n *node, kinds ...string) bool { return n != nil && slices.Contains(kinds, n.Kind) }

func isComment(n *node) bool { return n.Is(syntax.Comment) }

// field follows a path of field names.
func field(n *node, names ...string) *node {
	for _, name := range names {
		n = n.Child(name)
	}
	return n
}

// childOf returns the first child of one of the kinds.
func childOf(n *node, kinds ...string) *node {
	if n != nil {
		for _, child := range n.Children {
			if is(child, kinds...) {
				return child
			}
		}
	}
	return nil
}

func firstPart(n *node) *node {
	if all := n.Parts(); len(all) > 0 {
		return all[0]
	}
	return nil
}

func lastPart(n *node) *node {
	if all := n.Parts(); len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

// sibling returns the node that stands some places after n in their parent, or before it if negative.
func sibling(n *node, places int) *node {
	if n == nil || n.Parent == nil {
		return nil
	}
	all := n.Parent.Children
	i := sort.Search(len(all), func(i int) bool { return all[i].Index >= n.Index }) + places
	if i < 0 || i >= len(all) {
		return nil
	}
	return all[i]
}

// below yields a node and all that it holds, in order.
func below(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		if n != nil {
			walk(n, yield)
		}
	}
}

func walk(n *node, yield func(*node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !walk(child, yield) {
			return false
		}
	}
	return true
}

// holds reports whether a node, or one within it, passes a test.
func holds(n *node, test func(*node) bool) bool {
	for inner := range below(n) {
		if test(inner) {
			return true
		}
	}
	return false
}

// around returns the nearest ancestor of one of the kinds.
func around(n *node, kinds ...string) *node {
	for n = n.Parent; n != nil && !is(n, kinds...); {
		n = n.Parent
	}
	return n
}
