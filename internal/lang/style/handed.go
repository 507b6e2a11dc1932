package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

// reportHandedOn finds a variable whose one use is in the next statement, where its value could stand instead.
func (o returnVariableOptions) reportHandedOn(f *file, statement, next *node) {
	const longest = 100 // characters of the two as one statement, past which a name helps
	name, value := f.assignedBy(statement)
	scope := f.functionAround(statement)
	if !is(name, "identifier") || scope == nil || !f.canMove(statement, value) || f.looksUpNames(scope) {
		return
	}
	if !f.in(lang.Python) {
		scope = statement.Parent
	}
	uses := f.variableMentions(name, scope)
	if len(uses) != 1 || !is(uses[0], "identifier") || uses[0].Start < next.Start || uses[0].End > next.End {
		return
	}
	if !is(next, "return_statement", "throw_statement", "raise_statement") && o.Into != "statement" || !f.isEvaluatedFirst(uses[0], next) {
		return
	}
	head := f.text(next)
	if body := field(next, "body"); body != nil {
		head = f.source[next.Start:body.Start]
	}
	// In an assertion, the name tells the call under test from its check.
	if width(head)+width(f.text(value))-len(f.text(name)) <= longest && !assertion().MatchString(head) {
		f.report(statement, "%s is used only by the next statement; inline it", f.text(name))
	}
}

var assertion = lazy.Regexp(`\b(assert|expect|verify|when)\w*\(`)

// width is the length of some code on one line.
func width(code string) int { return len(strings.Join(strings.Fields(code), " ")) }

// canMove reports whether a value means the same, and reads as well, without its declaration.
func (f *file) canMove(statement, value *node) bool {
	// A name explains a literal or a condition, and a comment explains the statement.
	if !is(value, "identifier", "method_invocation", "object_creation_expression", "call", "call_expression", "new_expression") && !f.joinsText(value) || isComment(sibling(statement, 1)) {
		return false
	}
	typ := field(statement, "type")
	if typ == nil || f.text(typ) == "var" {
		return true
	}
	// Java infers type arguments from the declaration, and converts a number to its type.
	inferred := is(typ, "generic_type") && (strings.Contains(f.text(value), "<>") || is(value, "method_invocation") && genericFactory().MatchString(f.text(value)))
	return !inferred && !convertedType().MatchString(f.text(typ))
}

var (
	genericFactory = lazy.Regexp(`^([A-Z]\w*\.)?\w+\(`)
	convertedType  = lazy.Regexp(`^(Object|[Ll]ong|[Dd]ouble|[Ff]loat|Integer)$`)
)

func (f *file) joinsText(value *node) bool {
	return is(value, "binary_expression", "binary_operator") && childOf(value, f.strings...) != nil
}

// isEvaluatedFirst reports whether a statement evaluates a use exactly once, and before any call.
func (f *file) isEvaluatedFirst(use, statement *node) bool {
	if !is(statement, "return_statement", "throw_statement", "raise_statement", "expression_statement", "local_variable_declaration", "lexical_declaration", "enhanced_for_statement") {
		return false
	}
	for n := use; n != statement; n = n.Parent {
		passes := is(n.Parent, "argument_list", "arguments", "keyword_argument", "method_invocation", "object_creation_expression", "call", "call_expression",
			"new_expression", "attribute", "member_expression", "field_access", "variable_declarator", "assignment", "assignment_expression")
		if !passes && n.Parent != statement || n.Field == "left" || n.Field == "body" || n == use && n.Field == "function" {
			return false
		}
	}
	// Only the variable keeps hold of an object that the statement merely acts on.
	if is(statement, "expression_statement") && use.Start == statement.Start {
		return false
	}
	return !holds(statement, func(n *node) bool {
		return n.End <= use.Start && (is(n, f.calls...) || is(n, "object_creation_expression", "new_expression", "update_expression", "await", "await_expression"))
	})
}

// reportResultVariable finds a variable that each branch of the last if or switch sets, only for it to be returned.
func (f *file) reportResultVariable(exit *node) {
	returned, branches := firstPart(exit), exit.Previous()
	if !is(returned, "identifier") || !is(branches, "if_statement", "switch_expression", "switch_statement") {
		return
	}
	mentions := f.variableMentions(returned, exit.Parent)
	if len(mentions) < 3 || !is(mentions[0].Parent, "variable_declarator") || mentions[0].Field != "name" || mentions[0].Parent.Parent.Parent != exit.Parent {
		return
	}
	if !slices.ContainsFunc(mentions[1:], func(n *node) bool { return !endsBranch(assignmentTo(n), branches) }) {
		f.report(mentions[0], "%s only carries a result to the end; return it from each branch", f.text(returned))
	}
}

// endsBranch reports whether nothing more of an if or a switch runs after a statement.
func endsBranch(n, branches *node) bool {
	for n != nil && n != branches {
		parts := n.Parent.Parts()
		next := parts[slices.Index(parts, n)+1:]
		switch {
		case len(next) > 0 && is(next[0], "break_statement") && firstPart(next[0]) == nil:
			n = around(n, "switch_expression", "switch_statement", "for_statement", "for_in_statement", "enhanced_for_statement", "while_statement", "do_statement")
			if !is(n, "switch_expression", "switch_statement") {
				return false
			}
		case is(n.Parent, "if_statement", "else_clause"), is(n.Parent, "block", "statement_block") && len(next) == 0:
			n = n.Parent
		case len(next) == 0 && is(n.Parent, "switch_block_statement_group", "switch_case", "switch_default") && lastPart(n.Parent.Parent) == n.Parent:
			n = n.Parent.Parent.Parent // The last case needs no break.
		default:
			return false
		}
	}
	return n != nil
}
