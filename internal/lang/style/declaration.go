package style

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// A declaration is a name that a file introduces.
type declaration struct {
	kind  string // func, method, type, field, var (of the file), local or param
	name  *node
	node  *node
	outer *node // the statement or member, with its decorators and its export
}

// declarations yields what a file declares, in order. Names in destructuring patterns are left out.
func (f *file) declarations() iter.Seq[declaration] {
	return func(yield func(declaration) bool) {
		for n := range f.nodes() {
			if d := f.declarationAt(n); d.name != nil && !yield(d) {
				return
			}
		}
	}
}

func (f *file) declarationAt(n *node) declaration {
	d := declaration{node: n, outer: n}
	if !n.Named || n.Parent == nil {
		return d
	}
	switch nameField, binds := f.binders[n.Kind]; {
	case is(n, f.functions...):
		d.kind, d.name = "func", nameOf(n)
		if f.owner(n) != nil {
			d.kind = "method"
		}
	case is(n, f.types...) && (field(n, "body") != nil || !f.in(lang.C, lang.CPP)):
		d.kind, d.name = "type", field(n, "name")
	case is(n.Parent, f.params...):
		d.kind, d.name = "param", parameterName(n)
	case binds && is(field(n, nameField), "identifier"):
		d.kind, d.name = "var", field(n, nameField)
		if f.owner(n) != nil {
			d.kind = "field"
		} else if f.functionAround(n) != nil || f.in(lang.Java) {
			d.kind = "local"
		}
		if is(n, "variable_declarator", "init_declarator") {
			d.outer = n.Parent
		}
	}
	if is(d.outer.Parent, f.wrappers...) {
		d.outer = d.outer.Parent
	}
	return d
}

// nameOf returns a function's name, which C nests in declarators.
func nameOf(function *node) *node {
	if name := field(function, "name"); name != nil {
		return name
	}
	n := field(function, "declarator")
	for field(n, "declarator") != nil {
		n = field(n, "declarator")
	}
	if is(n, "identifier", "field_identifier") {
		return n
	}
	return nil
}

func parameterName(n *node) *node {
	for _, name := range []*node{n, field(n, "name"), field(n, "pattern"), nameOf(n)} {
		if is(name, "identifier") {
			return name
		}
	}
	if is(n, "typed_parameter") && is(firstPart(n), "identifier") {
		return firstPart(n)
	}
	return nil
}

// owner returns the type, impl or object that a node is a member of, or nil if it is in a function or in none.
func (f *file) owner(n *node) *node {
	for n = n.Parent; n != nil; n = n.Parent {
		switch {
		case is(n, f.functions...), is(n, f.lambdas...), is(n, "block") && f.in(lang.Java), is(n, "class_static_block"):
			return nil
		case is(n, f.types...), is(n, "impl_item", "object", "class", "object_creation_expression", "enum_constant"):
			return n
		}
	}
	return nil
}

// modifiers returns the words before a declaration, such as "public" and "static", and its
// annotations and decorators, as "@Override".
func (f *file) modifiers(d declaration) []string {
	var words []string
	holders := []*node{d.outer, childOf(d.outer, "modifiers")}
	if d.node != d.outer {
		holders = append(holders, d.node)
	}
	for _, holder := range slices.DeleteFunc(holders, func(n *node) bool { return n == nil }) {
		for _, child := range holder.Children {
			if !child.Named || is(child, "decorator", "annotation", "marker_annotation", "accessibility_modifier", "override_modifier", "visibility_modifier", "storage_class_specifier") {
				word, _, _ := strings.Cut(f.text(child), "(")
				words = append(words, word)
			}
		}
	}
	return words
}

func (f *file) has(d declaration, modifiers ...string) bool {
	return slices.ContainsFunc(f.modifiers(d), func(word string) bool { return slices.Contains(modifiers, word) })
}

func (f *file) isAnnotated(d declaration) bool {
	return slices.ContainsFunc(f.modifiers(d), func(word string) bool { return strings.HasPrefix(word, "@") })
}

// isExported reports whether code outside the file or package is meant to use a declaration.
func (f *file) isExported(d declaration) bool {
	name, owner := f.text(d.name), f.owner(d.outer)
	if f.functionAround(d.outer) != nil || is(owner, "object", "object_creation_expression", "enum_constant") {
		return false
	}
	if is(owner, f.types...) && !f.isExported(f.declarationAt(owner)) {
		return false
	}
	switch f.Language {
	case lang.Python:
		return !strings.HasPrefix(name, "_")
	case lang.Java:
		return f.has(d, "public", "protected") || is(owner, "interface_declaration") && !f.has(d, "private")
	case lang.JavaScript, lang.TypeScript:
		return f.has(d, "export") || is(owner, f.types...) && !f.has(d, "private", "protected") && !strings.ContainsAny(name[:1], "#_")
	case lang.Rust:
		return f.has(d, "pub")
	case lang.Ruby:
		return !f.follows(d.outer, "private", "protected")
	}
	// In C and C++, what a source file defines is declared and documented in a header.
	return f.isHeader() && !f.has(d, "static") && owner == nil
}

func (f *file) isHeader() bool { return !strings.HasPrefix(path.Ext(f.Path), ".c") }

// follows reports whether one of the words stands alone above a member, as Ruby's private does.
func (f *file) follows(member *node, words ...string) bool {
	return slices.ContainsFunc(member.Parent.Children, func(n *node) bool { return n.Start < member.Start && slices.Contains(words, f.text(n)) })
}

// doc returns the doc comment of a declaration: a docstring in Python, and elsewhere the comment just above.
func (f *file) doc(d declaration) *node {
	if f.in(lang.Python) {
		first := firstPart(field(d.node, "body"))
		if is(first, "expression_statement") {
			first = firstPart(first)
		}
		if is(first, "string", "concatenated_string") {
			return first
		}
		return nil
	}
	n := d.outer
	for sibling(n, -1) == nil && n.Parent != nil || is(n.Parent, "type_definition", "declaration") {
		n = n.Parent // Ruby leaves the comment on a first member outside the body.
	}
	for n = sibling(n, -1); is(n, "attribute_item", "decorator"); {
		n = sibling(n, -1)
	}
	if isComment(n) && f.startsLine(n) {
		return n
	}
	// Some write a Javadoc between the annotations and the modifiers.
	return childOf(childOf(d.outer, "modifiers"), "block_comment")
}
