package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

type uselessReturnOptions struct {
	Mixed bool `json:"mixed" doc:"Also report it in a Python function that elsewhere returns a value, where PEP 8 wants it spelled out."`
}

func uselessReturn() Info {
	const doc = `Reports a return with no value, or of None, after which the function would end anyway.

One that is the only statement of its block is let off.`
	return define("uselessreturn", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP), uselessReturnOptions{}, uselessReturnOptions.check)
}

func (o uselessReturnOptions) check(f *file) {
	isEmpty := func(n *node) bool { return firstPart(n) == nil || is(firstPart(n), "none") }
	for n := range f.all("return_statement") {
		function := f.functionAround(n)
		if function == nil || !isEmpty(n) || !is(n.Parent, f.blocks...) || len(n.Parent.Parts()) == 1 || !f.endsFunction(n, function) {
			continue
		}
		mixed := holds(function, func(other *node) bool { return is(other, "return_statement") && !isEmpty(other) || is(other, "yield") })
		annotated := f.in(lang.Python) && field(function, "return_type") != nil && f.text(field(function, "return_type")) != "None"
		if !annotated && (o.Mixed || !mixed) {
			f.report(n, "the function ends here anyway")
		}
	}
}

// endsFunction reports whether nothing of a function runs after a statement, whichever branches led to it.
func (f *file) endsFunction(n, function *node) bool {
	for ; n.Parent != function; n = n.Parent {
		switch parent := n.Parent; {
		case is(parent, f.blocks...):
			if lastPart(parent) != n {
				return false
			}
		case is(parent, "try_statement"):
			if !is(n, f.catches...) {
				return false // An else may follow the body.
			}
		case !is(parent, f.ifs...) && !is(parent, f.catches...) && !is(parent, "elif_clause", "else_clause"):
			return false
		}
	}
	return true
}

func redundantThis() Info {
	const doc = `Reports "this." before a field of Java that no parameter or variable hides.

It lets off a lambda, where a final field needs it.`
	return define("redundantthis", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("field_access") {
			function, name := f.functionAround(n), f.text(field(n, "field"))
			if !is(field(n, "object"), "this") || !is(function, f.functions...) {
				continue
			}
			hidden := holds(function, func(other *node) bool {
				declares := other == field(other.Parent, "name") && !is(other.Parent, "method_invocation", "method_declaration")
				return is(other, "identifier") && f.text(other) == name && (declares || is(other.Parent, "type_pattern", "record_pattern_component"))
			})
			if !hidden && !is(function, "compact_constructor_declaration") {
				f.report(n, "nothing hides %s, so it needs no this", name)
				f.fix("remove it", replace(n.Start, field(n, "field").Start, ""))
			}
		}
	})
}

type fieldGroupsOptions struct {
	By []string `json:"by" of:"static final public protected private" doc:"The modifiers that set one group apart from another."`
}

func fieldGroups() Info {
	const doc = `Reports a field of Java that stands right under one with other modifiers, with no blank line between them.`
	return define("fieldgroups", doc, only(lang.Java), fieldGroupsOptions{By: []string{"static"}}, func(o fieldGroupsOptions, f *file) {
		for n := range f.all("field_declaration") {
			above := sibling(n, -1)
			if !is(above, "field_declaration") || f.blankLinesIn(above.End, n.Start) > 0 || !f.startsLine(n) {
				continue
			}
			differs := func(modifier string) bool {
				return f.has(declaration{node: n, outer: n}, modifier) != f.has(declaration{node: above, outer: above}, modifier)
			}
			if i := slices.IndexFunc(o.By, differs); i >= 0 {
				f.reportAt(n.Start, f.lineEnd(n.Start), "only one of this field and the one above is %s; put a blank line between them", o.By[i])
				f.fix("add the blank line", insert(f.lineStart(n.Start), f.newline()))
			}
		}
	})
}

func redundantModifier() Info {
	const doc = `Reports a modifier that Java implies: public, abstract, static or final in an interface, static on a nested enum, record or interface, and private on the constructor of an enum.`
	return define("redundantmodifier", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("modifiers") {
			implied := impliedModifiers(n.Parent)
			reported := false
			for _, word := range n.Children {
				if !is(word, implied...) {
					continue
				}
				if !reported {
					f.report(word, "%s is implied here", word.Kind)
					reported = true
				}
				rest := strings.TrimLeft(f.source[word.End:], " \t")
				f.fix("remove it", replace(word.Start, len(f.source)-len(rest), ""))
			}
		}
	})
}

func impliedModifiers(member *node) []string {
	var implied []string
	if is(member.Parent, "interface_body", "annotation_type_body") {
		implied = append(implied, "public")
	}
	switch member.Kind {
	case "constant_declaration":
		return append(implied, "static", "final")
	case "interface_declaration":
		return append(implied, "static", "abstract")
	case "enum_declaration", "record_declaration":
		return append(implied, "static")
	case "method_declaration", "annotation_type_element_declaration":
		if implied != nil {
			return append(implied, "abstract")
		}
	case "class_declaration":
		if implied != nil {
			return append(implied, "static")
		}
	case "constructor_declaration":
		if is(member.Parent, "enum_body_declarations") {
			return []string{"private"}
		}
	}
	return implied
}
