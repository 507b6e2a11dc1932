package style

import "github.com/lore/lore/internal/lang"

type returnVariableOptions struct {
	Into string `json:"into" of:"return exit statement" doc:"With return, the variable is all that the next statement returns or throws. With exit, it may be a part of that, or a result that each branch sets. With statement, any next statement may be its one use."`
}

func returnVariable() Info {
	const doc = `Reports a variable that is set only to be returned, thrown or handed on by the next statement.

One that is handed on is let off if it names a literal or a condition, if the statement would grow long, or if calls would change their order.`
	return define("returnvariable", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java), returnVariableOptions{Into: "return"}, returnVariableOptions.check)
}

func (o returnVariableOptions) check(f *file) {
	for block := range f.all(append([]string{"module", "program", "switch_case", "switch_default", "switch_block_statement_group"}, f.blocks...)...) {
		statements := block.Parts()
		for i := 1; i < len(statements); i++ {
			before, n := statements[i-1], statements[i]
			name, _ := f.assignedBy(before)
			returned := firstPart(n)
			for is(returned, "parenthesized_expression") {
				returned = firstPart(returned)
			}
			switch {
			case is(n, "return_statement", "throw_statement") && is(name, "identifier") && f.text(name) == f.text(returned):
				if !f.outlivesReturn(name, n) {
					f.reportAt(before.Start, f.end(n), "%s is set only for the next %s", f.text(name), n.Children[0].Kind)
				}
			case o.Into == "return":
			case name == nil && is(n, "return_statement"):
				f.reportResultVariable(n)
			default:
				o.reportHandedOn(f, before, n)
			}
		}
	}
}

// assignedBy returns the target and the value of an assignment in Python, or of the declaration of one variable.
// One with an annotation, or with a type that it could do without, says more than its value, and is passed over.
func (f *file) assignedBy(statement *node) (name, value *node) {
	part := lastPart(statement)
	switch {
	case is(statement, "local_variable_declaration"):
		value = field(part, "value")
		if part == field(statement, "declarator") && value != nil && !is(value, "array_initializer") && !f.isAnnotated(declaration{node: statement, outer: statement}) {
			return field(part, "name"), value
		}
	case part != firstPart(statement) || field(part, "type") != nil:
	case is(statement, "expression_statement") && is(part, "assignment"):
		return field(part, "left"), field(part, "right")
	case is(statement, "lexical_declaration") && field(part, "value") != nil:
		return field(part, "name"), field(part, "value")
	}
	return nil, nil
}

// outlivesReturn reports whether other code may read the variable that a statement returns:
// a closure, a finally clause on the way out, or any code if it is global or nonlocal.
func (f *file) outlivesReturn(name, statement *node) bool {
	if f.in(lang.Java) {
		return false // Its scope ends with the block, and its own value cannot capture it.
	}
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
