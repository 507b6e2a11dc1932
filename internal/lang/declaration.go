package lang

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

// declare lists the declarations within a node. prefix names those around it.
func (f *File) declare(n *syntax.Node, prefix string, inFunction bool) {
	for _, child := range n.Children {
		if len(child.Children) == 0 {
			continue
		}
		within := prefix
		if name := f.declaredName(child, inFunction); name != "" {
			f.Declarations = append(f.Declarations, f.declaration(child, prefix+name))
			within = prefix + name + "."
		}
		f.declare(child, within, inFunction || child.Is(syntax.Function))
	}
}

func (f *File) declaredName(n *syntax.Node, inFunction bool) string {
	switch {
	case n.Is(syntax.Function), n.Is(syntax.Class) && n.Child("body") != nil:
		return f.NameOf(n)
	case n.Is(syntax.Variable) && !inFunction && !cmp.Or(n.Child("value"), n.Child("right")).Is(syntax.Function|syntax.Class):
		return f.NameOf(n)
	}
	return ""
}

// NameOf returns the name of a function, a class or a variable, or "". A lambda has
// the name that it is assigned to, and the callback of it("adds", …) is called it("adds").
func (f *File) NameOf(n *syntax.Node) string {
	name := cmp.Or(n.Child("name"), n.Child("declarator"), n.Child("left"))
	if name == nil && n.Is(syntax.Class) {
		name = n.Child("type") // Rust's impl
	}
	for inner := name; inner != nil; inner = inner.Child("declarator") {
		name = inner
		if parts := inner.Parts(); inner.Kind == "reference_declarator" && len(parts) > 0 {
			name, inner = parts[0], parts[0]
		}
	}
	if name == nil && n.Is(syntax.Function) {
		parent := n.Parent
		name = cmp.Or(parent.Child("name"), parent.Child("key"), parent.Child("left"))
		if parts := parent.Children; parent.Kind == "arguments" && len(parts) > 1 && parts[1].Is(syntax.String) && parent.Previous().Is(syntax.Name) {
			_, title := syntax.Unquote(f.Tree.Text(parts[1]))
			return f.Tree.Text(parent.Previous()) + `("` + strings.Join(strings.Fields(title), " ") + `")`
		}
	}
	const longest = 200
	if name == nil || name.End-name.Start > longest || name.Is(syntax.Lookalike|syntax.List) {
		return ""
	}
	return strings.Join(strings.Fields(f.Tree.Text(name)), "")
}

func (f *File) declaration(n *syntax.Node, name string) Declaration {
	first, whole := Decorated(n)
	// "export const f = () => {…};" is one declaration from its first word to its last.
	for above := whole.Parent; above != nil && !whole.Parent.Is(syntax.Block|syntax.List) && !above.Is(syntax.Function|syntax.Class); above = whole.Parent {
		if len(above.Children) > maxWrapper || above.End > n.End+len(";") {
			break
		}
		first, whole = above, above
	}
	d := Declaration{Name: name, Doc: first.Start, Start: first.Start, Body: first.Start, End: whole.End, Function: n.Is(syntax.Function)}
	if body := n.Child("body"); body != nil && body.Previous() != nil {
		d.Body = body.Previous().End
	}
	for i := first.Index - 1; i > 0; i-- {
		above := &f.Tree.Nodes[i]
		if above.Start >= d.Doc || above.Above(syntax.Comment) != nil {
			continue
		}
		if !above.Is(syntax.Comment) {
			break // Before the search for the line's start, which is long in a minified file.
		}
		lineStart := bytes.LastIndexByte(f.Content[:above.Start], '\n') + 1
		if bytes.Count(f.Content[above.End-1:d.Doc], []byte("\n")) > 1 || len(bytes.TrimSpace(f.Content[lineStart:above.Start])) > 0 {
			break
		}
		d.Doc = above.Start
	}
	// Of "int a, b;" each starts at the type, but the list must stay in order.
	if last := len(f.Declarations) - 1; last >= 0 {
		d.Doc = max(d.Doc, f.Declarations[last].Doc)
	}
	return d
}

// maxWrapper is the most children of a node that only wraps a declaration.
const maxWrapper = 8

// Decorated returns a node's first decorator, and the node that holds it with
// its decorators. Both are the node itself if it has none, or has them as children.
func Decorated(n *syntax.Node) (first, whole *syntax.Node) {
	first, whole = n, n
	for !n.Is(syntax.Decorator) && first.Previous().Is(syntax.Decorator) {
		first = first.Previous()
	}
	if first != n && !n.Parent.Is(syntax.Block|syntax.List) {
		whole = n.Parent
	}
	return first, whole
}
