package export

import (
	"slices"

	"github.com/lore/lore/analyzers/pattern"
)

const statementKinds = `expression_statement assignment_statement short_var_declaration inc_statement dec_statement send_statement
	return_statement go_statement defer_statement break_statement continue_statement goto_statement fallthrough_statement
	labeled_statement block if_statement for_statement expression_switch_statement type_switch_statement select_statement
	var_declaration const_declaration type_declaration`

// expressionKinds are those that can have an interface's type.
const expressionKinds = `identifier parenthesized_expression selector_expression index_expression call_expression
	type_conversion_expression type_assertion_expression unary_expression`

// step is node for a place where Go has a statement.
func (t *sgTranslator) step(n *pattern.Node) *sgRule {
	switch n.Kind {
	case "assign", "incdec", "send", "keyword", "label", "block", "if", "for", "switch", "decl", "case":
		return t.node(n)
	case "hole":
		if rule := t.node(n); rule != nil {
			return or(and(is("expression_statement"), has(rule)), and(not(is("expression_statement")), rule))
		}
		return nil
	}
	return and(is("expression_statement"), has(t.operand(n)))
}

func (t *sgTranslator) statement(n *pattern.Node) *sgRule {
	k := n.Children
	switch n.Kind {
	case "assign":
		kind := is("short_var_declaration")
		if n.Text != ":=" {
			kind = and(is("assignment_statement"), child("operator", text(n.Text)))
		}
		return and(kind, child("left", t.boundList(valueList, k[0].Children, t.operand)), child("right", t.boundList(valueList, k[1].Children, t.operand)))
	case "incdec":
		return and(is(map[string]string{"++": "inc_statement", "--": "dec_statement"}[n.Text]), t.list(k, t.operand))
	case "send":
		return and(is("send_statement"), t.list(k, t.operand))
	case "keyword":
		if n.Text == "return" {
			return and(is("return_statement"), t.boundHolder(valueList, k[0], t.operand))
		}
		return and(is(n.Text+"_statement"), t.list(k[0].Children, t.operand))
	case "label":
		return and(is("labeled_statement"), child("label", t.node(k[0])), has(is(statementKinds), t.step(k[1])))
	case "block":
		return and(is("block"), t.boundHolder(statementList, k[0], t.step))
	case "if":
		return and(is("if_statement"), t.slots(k[0], []string{"condition"}, []string{"initializer", "condition"}),
			child("consequence", t.node(k[1])), t.optional(k[2], "alternative"))
	case "for":
		return and(is("for_statement"), t.loopHeader(k[0]), child("body", t.node(k[1])))
	case "switch":
		clauses := is("expression_case type_case communication_case default_case")
		return and(t.switchHeader(n), t.listOf(clauses, k[1].Children[0].Children, t.node))
	case "case":
		return and(t.caseHeader(n), t.boundHolder(statementList, k[1], t.step))
	}
	return t.declaration(n)
}

func (t *sgTranslator) loopHeader(header *pattern.Node) *sgRule {
	items := header.Children
	for _, item := range items {
		t.once(item)
	}
	if onlyRuns(items) {
		return nil
	}
	first := &sgRule{NthChild: &sgPlace{Position: 1, OfRule: anyNode()}}
	if len(items) == 0 {
		return has(first, is("block"))
	}
	var choices []*sgRule
	for _, placed := range placings(items, 1) {
		if n := placed[0]; n.Kind == "range" {
			variables := not(child("left"))
			if n.Text != "" {
				variables = and(has(text(n.Text)), child("left", t.list(n.Children[0].Children, t.operand)))
			}
			return has(is("range_clause"), variables, child("right", t.operand(n.Children[1])))
		}
		choices = append(choices, has(first, not(is("block for_clause range_clause")), t.operand(placed[0])))
	}
	if len(placings(items, 3)) > 0 {
		choices = append(choices, has(is("for_clause"), t.slots(header, []string{"initializer", "condition", "update"})))
	}
	return or(choices...)
}

func (t *sgTranslator) switchHeader(n *pattern.Node) *sgRule {
	if n.Text == "select" {
		return is("select_statement")
	}
	items := slices.Clone(n.Children[0].Children)
	kind := is("expression_switch_statement")
	if last := len(items) - 1; last >= 0 {
		guard, alias := items[last], not(child("alias"))
		if guard.Kind == "assign" {
			guard, alias = guard.Children[1].Children[0], child("alias", t.list(guard.Children[0].Children, t.node))
		}
		switch {
		case guard.Kind == "assert" && len(guard.Children[1].Children) == 0:
			kind, items[last] = and(is("type_switch_statement"), alias), guard.Children[0]
		case guard.Kind == "hole" || guard.Kind == "run":
			kind = is("expression_switch_statement type_switch_statement")
		}
	}
	return and(kind, t.slots(&pattern.Node{Children: items}, nil, []string{"value"}, []string{"initializer", "value"}))
}

// typeSwitchHeader describes the node at which x.(type) or v := x.(type) starts, or returns nil for other code.
func (t *sgTranslator) typeSwitchHeader(n *pattern.Node) *sgRule {
	guard := n
	if n.Kind == "assign" {
		guard = n.Children[1].Children[0]
	}
	if guard.Kind != "assert" || len(guard.Children[1].Children) > 0 {
		return nil
	}
	x := t.operand(guard.Children[0])
	if n == guard {
		return and(is(expressionKinds), x, inside(&sgRule{Field: "value"}, is("type_switch_statement")))
	}
	return and(is("expression_list"), t.list(n.Children[0].Children, t.node), inside(&sgRule{Field: "alias"}, is("type_switch_statement"), child("value", x)))
}

func (t *sgTranslator) caseHeader(n *pattern.Node) *sgRule {
	if n.Text == "default" {
		return is("default_case")
	}
	values, header := n.Children[0].Children, and(anyNode(), not(is("statement_list")))
	communication := func(n *pattern.Node) *sgRule {
		switch n.Kind {
		case "assign":
			return and(has(text(n.Text)), child("left", t.list(n.Children[0].Children, t.operand)), t.slots(n.Children[1], []string{"right"}))
		case "unary":
			return and(not(child("left")), child("right", t.operand(n)))
		}
		return t.node(n)
	}
	return or(
		and(is("expression_case"), child("value", t.list(values, t.operand))),
		and(is("type_case"), t.listOf(header, values, t.node)),
		and(is("communication_case"), t.listOf(header, values, communication)))
}

// root describes the node at which a finding starts.
func (t *sgTranslator) root(n *pattern.Node) *sgRule {
	switch n.Kind {
	case "list":
		start := t.chain(anyNode(), n.Children, t.step, nil)
		if n.Children[0].Kind == "run" {
			start = and(&sgRule{NthChild: &sgPlace{Position: 1, OfRule: anyNode()}}, or(start, &sgRule{Precedes: and(toEnd(), start)}))
		}
		return &sgRule{All: []*sgRule{is(statementKinds), inside(is("statement_list")), start}}
	case "ident":
		member := inside(&sgRule{Field: "field"}, is("selector_expression"))
		return and(is(sgKinds["Ident"]), t.node(n), not(or(member, inside(&sgRule{Field: "name"}, is("qualified_type function_declaration method_declaration")))))
	case "literal":
		return and(is(sgKinds["BasicLit"]), t.node(n))
	case "assert", "assign": // The grammar has no node for the header of a type switch.
		if header := t.typeSwitchHeader(n); header != nil {
			return header
		}
	case "decl": // var $x = $y also stands for each line of a var block.
		if specs := n.Children[0].Children; len(specs) == 1 && specs[0].Kind != "run" && specs[0].Kind != "hole" {
			declaration := is(n.Text + "_declaration")
			return and(t.node(specs[0]), inside(or(declaration, inside(declaration))))
		}
	}
	return t.node(n)
}
