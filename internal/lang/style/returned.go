package style

import "github.com/lore/lore/internal/lang"

func returnVariable() Info {
	const doc = `Reports a variable that is set only to be returned by the next statement.`
	return define("returnvariable", doc, only(lang.Python, lang.JavaScript, lang.TypeScript), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("return_statement") {
			before := sibling(n, -1)
			for isComment(before) {
				before = sibling(before, -1)
			}
			name, returned := assignedBy(before), firstPart(n)
			for is(returned, "parenthesized_expression") {
				returned = firstPart(returned)
			}
			if is(name, "identifier") && f.text(name) == f.text(returned) && !f.outlivesReturn(name, n) {
				f.reportAt(before.Start, f.end(n), "%s is set only to be returned", f.text(name))
			}
		}
	})
}

// assignedBy returns the target of an assignment in Python, or of a lone let or const. One with a type says more than its value, and is passed over.
func assignedBy(statement *node) *node {
	part := firstPart(statement)
	switch {
	case part != lastPart(statement) || field(part, "type") != nil:
	case is(statement, "expression_statement") && is(part, "assignment"):
		return field(part, "left")
	case is(statement, "lexical_declaration") && field(part, "value") != nil:
		return field(part, "name")
	}
	return nil
}

// outlivesReturn reports whether other code may read the variable that a statement returns:
// a closure, a finally clause on the way out, or any code if it is global or nonlocal.
func (f *file) outlivesReturn(name, statement *node) bool {
	function := f.functionAround(statement)
	scope := function
	if scope == nil || f.isScript() {
		scope = statement.Parent
	}
	return holds(scope, func(use *node) bool {
		if !is(use, "identifier", "shorthand_property_identifier") || f.text(use) != f.text(name) || use == field(use.Parent, "attribute") {
			return false
		}
		if inner := f.functionAround(use); inner != function {
			return !holds(field(inner, "parameters"), func(param *node) bool { return f.text(param) == f.text(name) })
		}
		if finally := around(use, "finally_clause"); finally != nil && finally.Parent.Start < statement.Start && statement.End <= finally.Start {
			return true
		}
		return is(use.Parent, "global_statement", "nonlocal_statement")
	})
}
