package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

type neverReassignedOptions struct {
	Kinds []string `json:"kinds" of:"local param field" doc:"The variables to look at. JavaScript has only local, which includes a module's own."`
}

func neverReassigned() Info {
	const doc = `Reports a variable that is never reassigned and is not declared final in Java, or const in JavaScript.

A field must be private or in a private class, have no annotation that may set it, and be given its value where it is declared or once in every constructor.`
	return define("neverreassigned", doc, only(lang.JavaScript, lang.TypeScript, lang.Java), neverReassignedOptions{Kinds: []string{"local"}}, neverReassignedOptions.check)
}

func (o neverReassignedOptions) check(f *file) {
	writes := f.writes()
	written := func(name *node, scope *node) []*node {
		all := writes[f.text(name)]
		if scope == nil { // Broken code may leave a declaration in nothing.
			return all
		}
		byStart := func(n *node, offset int) int { return n.Start - offset }
		from, _ := slices.BinarySearchFunc(all, scope.Start, byStart)
		to, _ := slices.BinarySearchFunc(all, scope.End, byStart)
		return all[from:to]
	}
	for d := range f.declarations() {
		kind := strings.Replace(d.kind, "var", "local", 1)
		if !slices.Contains(o.Kinds, kind) || f.has(d, "final") || kind != "param" && len(slices.DeleteFunc(d.outer.Parts(), func(n *node) bool { return !is(n, "variable_declarator") })) != 1 {
			continue
		}
		switch {
		case f.isScript():
			inTemplate := strings.HasSuffix(f.Path, ".vue") && d.kind == "var" // v-model assigns to it.
			if f.has(d, "let") && field(d.node, "value") != nil && !is(d.outer.Parent, "for_statement") && !inTemplate && len(written(d.name, d.outer.Parent)) == 0 {
				f.report(d.name, "%s is never reassigned; declare it const", f.text(d.name))
				f.fix("write const", replace(d.outer.Start, d.outer.Start+len("let"), "const"))
			}
		case kind == "param":
			if method := d.node.Parent.Parent; is(method, f.functions...) && field(method, "body") != nil && !slices.ContainsFunc(written(d.name, method), isBareName) {
				f.wantFinal(d)
			}
		case kind == "local":
			if field(d.node, "value") != nil && !is(d.outer.Parent, "for_statement", "switch_block_statement_group") && !slices.ContainsFunc(written(d.name, d.outer.Parent), isBareName) {
				f.wantFinal(d)
			}
		case f.isOwnField(d) && !f.has(d, "volatile", "transient") && !f.isManaged(d, "@Getter"):
			if f.isSetOnce(d, writes[f.text(d.name)]) {
				f.wantFinal(d)
			}
		}
	}
	for loop := range f.all("enhanced_for_statement") {
		d := declaration{kind: "local", name: field(loop, "name"), node: loop, outer: loop}
		if slices.Contains(o.Kinds, "local") && !f.has(d, "final") && !slices.ContainsFunc(written(d.name, loop), isBareName) {
			f.wantFinal(d)
		}
	}
}

// isOwnField reports whether only the code of this file can set a field.
func (f *file) isOwnField(d declaration) bool {
	owner := f.owner(d.outer)
	if owner == nil {
		return false
	}
	class := f.declarationAt(owner)
	// Lombok's annotations for a class pass over its static fields.
	generated := f.isManaged(class, "@Getter", "@ToString", "@EqualsAndHashCode") && (!f.has(d, "static") || f.has(class, "@SuppressWarnings"))
	if (f.has(class, "@Getter", "@ToString", "@EqualsAndHashCode") || f.has(d, "@Getter")) && !f.has(d, "static") && f.mayBeData(owner) {
		return false // A deserializer may set it.
	}
	inPrivateClass := is(owner, "class_declaration") && f.has(class, "private") && !f.mayBeData(owner)
	return (f.has(d, "private") || inPrivateClass) && !generated
}

// isBareName tells x from this.x.
func isBareName(n *node) bool { return !is(n.Parent, "field_access") }

func (f *file) wantFinal(d declaration) {
	f.report(d.name, "%s %s is never reassigned; declare it final", noun(d.kind), f.text(d.name))
	// Frameworks set fields by reflection, so only a person can tell that final is safe there.
	if at := field(d.outer, "type"); at != nil && d.kind != "field" {
		start := at.Start
		if modifiers := childOf(d.outer, "modifiers"); modifiers != nil {
			start = modifiers.Start
		}
		f.fix("add final", insert(start, "final "))
	}
}

// writes returns, by name and in order, the identifiers that are assigned to or counted up.
func (f *file) writes() map[string][]*node {
	writes := map[string][]*node{}
	for n := range f.all("assignment_expression", "augmented_assignment_expression", "update_expression", "for_in_statement") {
		target := field(n, "left")
		if is(n, "update_expression") {
			target = firstPart(n)
		}
		if is(target, "field_access") {
			target = field(target, "field")
		}
		if is(target, "member_expression", "subscript_expression", "array_access") {
			continue
		}
		for name := range below(target) {
			if is(name, "identifier", "shorthand_property_identifier_pattern") {
				writes[f.text(name)] = append(writes[f.text(name)], name)
			}
		}
	}
	for _, names := range writes { // A target may hold an assignment of its own.
		slices.SortFunc(names, func(a, b *node) int { return a.Start - b.Start })
	}
	return writes
}

// isSetOnce reports whether a field has a value and no writes, or one plain assignment in each constructor and no other.
func (f *file) isSetOnce(d declaration, writes []*node) bool {
	if field(d.node, "value") != nil || f.has(d, "static") {
		return field(d.node, "value") != nil && len(writes) == 0
	}
	constructors := slices.DeleteFunc(d.outer.Parent.Parts(), func(n *node) bool { return !is(n, "constructor_declaration") })
	if len(constructors) == 0 || len(writes) != len(constructors) {
		return false
	}
	for i, n := range writes {
		statement := around(n, "expression_statement")
		if statement == nil || statement.Parent != field(constructors[i], "body") || f.text(field(firstPart(statement), "operator")) != "=" || around(n, f.lambdas...) != nil {
			return false
		}
		if f.needsValueBefore(d, constructors[i], n, statement.End) {
			return false
		}
	}
	// Initializers run before any constructor, and Java counts a lambda in one as a read.
	return !slices.ContainsFunc(d.outer.Parent.Parts(), func(member *node) bool {
		return is(member, "field_declaration", "block") && holds(member, func(n *node) bool { return n != d.name && f.mayName(n, d) })
	})
}

// needsValueBefore reports whether a constructor reads a field, returns or hands over to another
// before its write ends at an offset. None of these compiles if the field is final.
func (f *file) needsValueBefore(d declaration, constructor, write *node, end int) bool {
	hidden := holds(constructor, func(n *node) bool {
		return is(n, "formal_parameter", "variable_declarator") && f.text(field(n, "name")) == f.text(d.name)
	})
	return holds(field(constructor, "body"), func(n *node) bool {
		switch {
		case n.Start >= end || n == write:
			return false
		case is(n, "return_statement"):
			return f.functionAround(n) == constructor
		case is(n, "explicit_constructor_invocation") && is(field(n, "constructor"), "this"):
			return true
		}
		return f.mayName(n, d) && (!hidden || !isBareName(n))
	})
}

// mayName reports whether a node is a field's name, bare or after "this.", and not that of a method or of another object's field.
func (f *file) mayName(n *node, d declaration) bool {
	if !is(n, "identifier") || f.text(n) != f.text(d.name) || n == field(n.Parent, "name") {
		return false
	}
	return n != field(n.Parent, "field") || is(field(n.Parent, "object"), "this")
}
