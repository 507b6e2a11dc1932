package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/platform/lazy"
)

type localTypeOptions struct {
	Style string `json:"style" of:"var obvious explicit" doc:"Where a local variable is declared with var: wherever it can be, where new or a cast names the same type, or nowhere."`
}

func localType() Info {
	const doc = `Reports a local variable of Java that spells out its type where var is wanted, or the reverse.

Primitives keep their type, and so does a value that takes its type from the declaration: null, a lambda, an array or a generic call with no arguments.`
	return define("localtype", doc, only(lang.Java), localTypeOptions{Style: "obvious"}, localTypeOptions.check)
}

func (o localTypeOptions) check(f *file) {
	writes := f.writes()
	for n := range f.all("local_variable_declaration", "enhanced_for_statement", "resource") {
		typ, declarator := field(n, "type"), field(n, "declarator")
		if declarator == nil {
			declarator = n
		}
		value, name := field(declarator, "value"), f.text(field(declarator, "name"))
		if f.text(typ) == "var" || o.Style == "explicit" {
			if f.text(typ) == "var" && o.Style == "explicit" {
				f.report(typ, "%s is declared with var; spell out its type", name)
			}
			continue
		}
		reassigned := slices.ContainsFunc(writes[name], func(w *node) bool { return isBareName(w) && w.Start > n.Start && w.End <= n.Parent.End })
		if value == nil || childOf(n, ",") != nil || reassigned || !is(typ, "type_identifier", "generic_type", "scoped_type_identifier") {
			continue
		}
		obvious := is(value, "object_creation_expression", "cast_expression") && f.text(field(value, "type")) == f.text(typ) && !is(n, "enhanced_for_statement")
		if obvious || o.Style == "var" && !f.needsTarget(typ, value) {
			f.report(typ, "%s can be declared with var", name)
		}
	}
}

// needsTarget reports whether a value may take its type from the declaration.
func (f *file) needsTarget(typ, value *node) bool {
	if is(value, "null_literal", "lambda_expression", "method_reference", "array_initializer", "ternary_expression", "switch_expression") {
		return true
	}
	boxed := slices.Contains([]string{"Object", "Integer", "Long", "Short", "Byte", "Double", "Float", "Boolean", "Character"}, f.text(typ))
	return boxed || is(typ, "generic_type") && is(value, "method_invocation") && len(field(value, "arguments").Parts()) == 0 && capitalised().MatchString(f.text(value))
}

var capitalised = lazy.Regexp(`^[A-Z]\w*\.\w+\(\)$`)

func modifierOrder() Info {
	const doc = `Reports Java modifiers that are not in the order of the language specification, as in "static public" or "final static".`
	order := []string{"public", "protected", "private", "abstract", "default", "static", "sealed", "non-sealed", "final", "transient", "volatile", "synchronized", "native", "strictfp"}
	return define("modifierorder", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("modifiers") {
			words := slices.DeleteFunc(slices.Clone(n.Children), func(word *node) bool { return word.Named })
			byRank := func(a, b *node) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) }
			if slices.IsSortedFunc(words, byRank) {
				continue
			}
			var edits []match.Edit
			var want []string
			for i, word := range slices.SortedStableFunc(slices.Values(words), byRank) {
				edits = append(edits, replace(words[i].Start, words[i].End, word.Kind))
				want = append(want, word.Kind)
			}
			f.reportAt(words[0].Start, words[len(words)-1].End, "the modifiers are out of order; write %s", strings.Join(want, " "))
			f.fix("reorder them", edits...)
		}
	})
}

type memberOrderOptions struct {
	Of string `json:"of" of:"fields methods" doc:"With fields: static fields, instance fields, constructors, then methods. With methods: private ones after the others."`
}

func memberOrder() Info {
	const doc = `Reports a member of a Java class that stands after one that it should precede.`
	return define("memberorder", doc, only(lang.Java), memberOrderOptions{Of: "fields"}, memberOrderOptions.check)
}

func (o memberOrderOptions) check(f *file) {
	for body := range f.all("class_body") {
		var last declaration
		for _, member := range body.Parts() {
			d := f.declarationAt(member)
			if declarator := field(member, "declarator"); declarator != nil {
				d = f.declarationAt(declarator)
			}
			rank, what := o.rank(f, d)
			if rank == 0 {
				continue
			}
			switch before, above := o.rank(f, last); {
			case rank >= before:
			case o.Of == "methods":
				f.report(last.name, "%s %s stands above %s, which is not private", above, f.text(last.name), f.text(d.name))
			default:
				f.report(d.name, "%s %s stands below the %s %s", what, f.text(d.name), above, f.text(last.name))
			}
			last = d
		}
	}
}

// rank returns the place of a member from 1 and what it is called, or 0 if it may stand anywhere.
func (o memberOrderOptions) rank(f *file, d declaration) (int, string) {
	method := is(d.node, "method_declaration")
	switch {
	case d.name == nil || d.kind == "type":
	case o.Of == "methods" && method && f.has(d, "private"):
		return 2, "private method"
	case o.Of == "methods" && method:
		return 1, "method"
	case o.Of == "methods":
	case d.kind == "field" && f.has(d, "static"):
		return 1, "static field"
	case d.kind == "field":
		return 2, "field"
	case !method:
		return 3, "constructor"
	case !f.has(d, "static"): // A factory may stand above the constructor.
		return 4, "method"
	}
	return 0, ""
}

func qualifiedName() Info {
	const doc = `Reports a Java class that is named with its package where an import would do.

It lets off a class whose simple name the file also has on its own, which may be another class.`
	return define("qualifiedname", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("scoped_type_identifier", "field_access", "scoped_identifier") {
			name, simple := f.unwrapped(n), lastPart(n)
			if !packaged().MatchString(name) || strings.HasPrefix(name, "java.lang.") || is(n, "scoped_identifier") && !is(n.Parent, "annotation", "marker_annotation") {
				continue
			}
			if name == "java.sql.Date" || around(n, "package_declaration") != nil {
				continue // A bare Date reads as java.util's, and a package's annotations stand above the imports.
			}
			if f.remember(nil, "can import "+name, func() bool { return f.canImport(simple, name) }) {
				f.report(n, "%s is named with its package; import it", f.text(simple))
			}
		}
	})
}

var packaged = lazy.Regexp(`^(java|javax|jakarta|com|org|net|io)(?:\.[a-z_][a-z0-9_]*)+\.([A-Z]\w*[a-z]\w*)$`)

// canImport reports whether a simple name would mean the class that a qualified one does.
func (f *file) canImport(simple *node, qualified string) bool {
	mentions := f.mentions(simple, f.Tree.Root())
	same := func(other *node) bool { return f.unwrapped(other.Parent) == qualified }
	imported := slices.ContainsFunc(mentions, func(other *node) bool { return same(other) && is(other.Parent.Parent, "import_declaration") })
	declared := slices.ContainsFunc(mentions, func(other *node) bool { return is(other.Parent, f.types...) })
	return imported && !declared || !slices.ContainsFunc(mentions, func(other *node) bool { return !same(other) }) && !f.isLinked(simple, qualified)
}

// unwrapped returns a dotted name without the line breaks in it.
func (f *file) unwrapped(n *node) string {
	const longest = 500 // A longer text is a chain of calls, or a whole class.
	if n.End-n.Start > longest {
		return ""
	}
	return strings.Join(strings.Fields(f.text(n)), "")
}

// isLinked reports whether Javadoc links to a simple name, which an import could turn to another class.
func (f *file) isLinked(simple *node, qualified string) bool {
	return f.isQuoted(f.text(simple)) && !strings.Contains(f.source, "link "+qualified)
}

func utilityClass() Info {
	const doc = `Reports a class that has only static members and no constructor.

One with an annotation, a base class or a main method is let off, since something else may make it.`
	return define("utilityclass", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("class_declaration") {
			members := field(n, "body").Parts()
			madeElsewhere := childOf(childOf(n, "modifiers"), "annotation", "marker_annotation") != nil || childOf(n, "superclass", "super_interfaces") != nil
			needsInstance := slices.ContainsFunc(members, func(member *node) bool {
				return childOf(childOf(member, "modifiers"), "static") == nil || f.text(field(member, "name")) == "main"
			})
			if len(members) > 0 && !madeElsewhere && !needsInstance && childOf(childOf(n, "modifiers"), "abstract") == nil {
				f.report(field(n, "name"), "%s has only static members, and can be instantiated", f.text(field(n, "name")))
			}
		}
	})
}

var lombokHides = lazy.Regexp(`@(lombok\.)?(Value|FieldDefaults)\b`)

func packageField() Info {
	const doc = `Reports an instance field of a top-level class that has no access modifier.

One with an annotation is let off, since a framework or a test may have to reach it. So are those that Lombok makes private.`
	return define("packagefield", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("field_declaration") {
			class := n.Parent.Parent
			stated := childOf(childOf(n, "modifiers"), "public", "protected", "private", "static", "annotation", "marker_annotation") != nil
			if is(class, "class_declaration") && around(class, f.types...) == nil && !stated && !lombokHides().MatchString(f.text(childOf(class, "modifiers"))) {
				f.report(field(n, "declarator", "name"), "%s can be reached from the whole package", f.text(field(n, "declarator", "name")))
			}
		}
	})
}
