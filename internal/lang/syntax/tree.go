// Package syntax parses source code with tree-sitter into a tree of plain Go
// values, so that no other package needs cgo or has anything to free.
//
// Valid code sometimes has an error node, above all around macros, so a tree
// is returned for any text. In a build without cgo, parsing fails with [ErrNoParser].
package syntax

import (
	"errors"
	"sort"
	"strings"
	"unsafe"
)

// ErrNoParser is the error of a lore that was built without cgo.
var ErrNoParser = errors.New("this lore was built without cgo, and parses only Go; use a release archive or the image, or build it with CGO_ENABLED=1 and a C compiler")

// A Tree is a parsed text. It is safe for concurrent use.
type Tree struct {
	Content []byte
	Nodes   []Node // each node before its children; the first is the root
}

// A Node is a piece of syntax, or one token of it. Kinds and fields are those of the tree-sitter grammar.
type Node struct {
	Kind     string // such as "call"; for a keyword or punctuation, its text
	Field    string // what it is to its parent, such as "arguments"; often empty
	Parent   *Node
	Children []*Node // with keywords, punctuation and comments

	Start, End int // offsets in the content
	Index      int // in Tree.Nodes
	After      int // the index that follows its last descendant

	Role    Role
	Named   bool // it is neither a keyword nor punctuation
	Damaged bool // it is an error, or holds one
}

// View returns content as a string without copying it. Nothing may write to it afterwards.
func View(content []byte) string { return unsafe.String(unsafe.SliceData(content), len(content)) }

// Root returns the node of the whole text.
func (t *Tree) Root() *Node { return &t.Nodes[0] }

// Text returns a node as it is written. A nil node has none.
func (t *Tree) Text(n *Node) string {
	if n == nil {
		return ""
	}
	return string(t.Content[n.Start:n.End])
}

// Covering returns the innermost node that holds all of a span.
func (t *Tree) Covering(start, end int) *Node {
	n := t.Root()
	for {
		i := sort.Search(len(n.Children), func(i int) bool { return n.Children[i].End >= max(end, start+1) })
		if i == len(n.Children) || n.Children[i].Start > start {
			return n
		}
		n = n.Children[i]
	}
}

// Normal returns a node's tokens with one space between them. Layout, comments,
// quote style, trailing commas and semicolons make no difference to it.
func (t *Tree) Normal(n *Node) string { return t.NormalRange(n.Index, n.After) }

// NormalRange is [Tree.Normal] for the nodes from one index up to another.
func (t *Tree) NormalRange(from, to int) string {
	var words []string
	for i := from; i < to; i++ {
		n := &t.Nodes[i]
		switch {
		case n.Is(Comment) || n.Kind == ";":
			i = n.After - 1
		case n.Is(String):
			prefix, inside := Unquote(t.Text(n))
			words = append(words, prefix+`"`+inside+`"`)
			i = n.After - 1
		case n.Is(Bracket) && len(words) > 0 && words[len(words)-1] == ",":
			words[len(words)-1] = n.Kind
		case len(n.Children) == 0:
			words = append(words, strings.Fields(t.Text(n))...)
		}
	}
	return strings.Join(words, " ")
}

// Unquote splits a string literal into its prefix, such as the f of f"…", and
// what is between its quotes. Only the escapes of quotes are undone.
func Unquote(literal string) (prefix, inside string) {
	open := strings.IndexAny(literal, "\"'`")
	if open < 0 {
		return "", literal
	}
	prefix, inside = strings.ToLower(literal[:open]), strings.TrimRight(literal[open:], "#")
	quote := inside[:1]
	if triple := strings.Repeat(quote, 3); len(inside) >= 6 && strings.HasPrefix(inside, triple) {
		quote = triple
	}
	inside = strings.TrimSuffix(inside[len(quote):], quote)
	if strings.Contains(inside, `\`) {
		inside = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `"`).Replace(inside)
	}
	return strings.TrimSuffix(strings.TrimRight(prefix, "#"), "u"), inside
}

// Is reports whether the node has any of the roles. A nil node has none.
func (n *Node) Is(roles Role) bool { return n != nil && n.Role&roles != 0 }

// Child returns the first child in a field, or nil. A nil node has none.
func (n *Node) Child(field string) *Node {
	if n == nil {
		return nil
	}
	for _, child := range n.Children {
		if child.Field == field {
			return child
		}
	}
	return nil
}

// Parts returns the children that are neither keywords, punctuation nor comments. A nil node has none.
func (n *Node) Parts() []*Node {
	if n == nil {
		return nil
	}
	var parts []*Node
	for _, child := range n.Children {
		if child.Named && !child.Is(Comment) {
			parts = append(parts, child)
		}
	}
	return parts
}

// Previous returns the sibling before the node, passing over comments, or nil.
func (n *Node) Previous() *Node {
	if n.Parent == nil {
		return nil
	}
	siblings := n.Parent.Children
	for i := sort.Search(len(siblings), func(i int) bool { return siblings[i].Index >= n.Index }) - 1; i >= 0; i-- {
		if !siblings[i].Is(Comment) {
			return siblings[i]
		}
	}
	return nil
}

// Above returns the nearest ancestor with any of the roles, or nil.
func (n *Node) Above(roles Role) *Node {
	above := n.Parent
	for above != nil && !above.Is(roles) {
		above = above.Parent
	}
	return above
}
