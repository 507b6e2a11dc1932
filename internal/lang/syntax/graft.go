package syntax

import "slices"

// Cut returns the outermost nodes that begin within a span, ended where it ends and
// moved as if it began at another offset. They are for [Tree.Grafted], and the tree is spoiled.
func (t *Tree) Cut(start, end, offset int) []*Node {
	var outermost []*Node
	for i := 1; i < len(t.Nodes); i++ {
		if n := &t.Nodes[i]; start <= n.Start && n.Start < end {
			outermost = append(outermost, n)
			i = n.After - 1
		}
	}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return child.Start >= end })
		n.Start, n.End = n.Start-start+offset, min(n.End, end)-start+offset
	}
	return outermost
}

// Grafted returns a copy of the tree in which some nodes have other children.
func (t *Tree) Grafted(children map[*Node][]*Node) *Tree {
	var nodes []Node
	var parents []int
	var add func(n *Node, parent int)
	add = func(n *Node, parent int) {
		index := len(nodes)
		nodes, parents = append(nodes, *n), append(parents, parent)
		below, replaced := children[n]
		if !replaced {
			below = n.Children
		}
		for _, child := range below {
			add(child, index)
		}
		nodes[index].Index, nodes[index].After, nodes[index].Children = index, len(nodes), nil
	}
	add(t.Root(), 0)
	for i := 1; i < len(nodes); i++ {
		parent := &nodes[parents[i]]
		nodes[i].Parent, parent.Children = parent, append(parent.Children, &nodes[i])
	}
	return &Tree{Content: t.Content, Nodes: nodes}
}
