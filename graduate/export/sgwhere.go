package export

import (
	"regexp"
	"slices"
	"strings"
)

// sgKinds gives the grammar's kinds for those of go/ast.
var sgKinds = map[string]string{
	"Ident":    "identifier type_identifier field_identifier package_identifier label_name nil true false iota",
	"BasicLit": "int_literal float_literal imaginary_literal rune_literal interpreted_string_literal raw_string_literal",
	"CallExpr": "call_expression type_conversion_expression", "SelectorExpr": "selector_expression qualified_type",
	"CompositeLit": "composite_literal literal_value", "FuncLit": "func_literal", "BinaryExpr": "binary_expression",
	"IndexExpr": "index_expression generic_type", "SliceExpr": "slice_expression", "TypeAssertExpr": "type_assertion_expression",
	"KeyValueExpr": "keyed_element", "ArrayType": "array_type slice_type implicit_length_array_type", "MapType": "map_type",
	"ChanType": "channel_type", "FuncType": "function_type", "StructType": "struct_type", "InterfaceType": "interface_type",
	"AssignStmt": "assignment_statement short_var_declaration", "IncDecStmt": "inc_statement dec_statement", "SendStmt": "send_statement",
	"ReturnStmt": "return_statement", "GoStmt": "go_statement", "DeferStmt": "defer_statement", "BlockStmt": "block",
	"BranchStmt": "break_statement continue_statement goto_statement fallthrough_statement", "IfStmt": "if_statement",
	"SwitchStmt": "expression_switch_statement", "TypeSwitchStmt": "type_switch_statement", "SelectStmt": "select_statement",
}

// sgTest describes the node that a condition's one subject stands for.
func sgTest(l sgLanguage, c *condition) *sgRule {
	switch c.op {
	case "and":
		return and(sgTest(l, c.parts[0]), sgTest(l, c.parts[1]))
	case "or":
		return or(sgTest(l, c.parts[0]), sgTest(l, c.parts[1]))
	case "not":
		return not(sgTest(l, c.parts[0]))
	}
	return l.condition(c)
}

func (t sgGo) condition(c *condition) *sgRule {
	switch {
	case c.field == "type":
		return t.refuse("its condition needs types, which ast-grep does not have")
	case c.regexp == "":
	case c.subject == "fn":
		return enclosingFunction(c)
	case c.field == "content":
		return inside(toEnd(), is("source_file"), &sgRule{Regex: rustRegexp(c.regexp)})
	case c.field == "text":
		return &sgRule{Regex: rustRegexp(c.regexp)}
	case c.field == "value":
		spelled, err := literalRegexp(c.regexp, goQuotes)
		if err != nil {
			return t.refuse("%w", err)
		}
		return and(is("interpreted_string_literal raw_string_literal"), &sgRule{Regex: rustRegexp(spelled)})
	case c.field == "kind" && c.op == "in":
		var choices []*sgRule
		for _, kind := range c.values {
			star := and(is("unary_expression pointer_type"), &sgRule{Regex: `^\*`})
			switch {
			case kind == "StarExpr":
				choices = append(choices, star)
			case kind == "UnaryExpr":
				choices = append(choices, and(is("unary_expression"), not(star)))
			case sgKinds[kind] == "":
				return t.refuse("ast-grep's grammar has no kind that is exactly %s", kind)
			default:
				choices = append(choices, is(sgKinds[kind]))
			}
		}
		return or(choices...)
	}
	return t.refuse("%w", c.unsupported())
}

func enclosingFunction(c *condition) *sgRule {
	name := &sgRule{Regex: rustRegexp(c.regexp)}
	owner, named := is("function_declaration method_declaration"), child("name", name)
	if c.field == "receiver" {
		owner, named = is("method_declaration"), child("receiver", has(toEnd(), is("type_identifier"), name, not(inside(is("type_elem")))))
	}
	within := func(r *sgRule) *sgRule { return or(r, inside(toEnd(), r)) }
	if matchesEmpty, _ := regexp.MatchString(c.regexp, ""); matchesEmpty {
		return or(within(and(owner, named)), not(within(owner)))
	}
	return within(and(owner, named))
}

// where sorts conditions by the hole that they test, and returns what they ask of the match itself.
func (t *sgTranslator) where(l sgLanguage, conditions []*condition, runs []string) *sgRule {
	var around *sgRule
	for _, c := range conditions {
		switch subjects := c.subjects(); {
		case len(subjects) > 1:
			t.refuse("its condition has an or between %s, and ast-grep tests each by itself", strings.Join(subjects, " and "))
		case slices.Contains(runs, subjects[0]):
			t.refuse("its condition reads the run $*%s, and ast-grep tests single nodes", subjects[0])
		case subjects[0] == "fn" || subjects[0] == "file":
			around = and(around, sgTest(l, c))
		default:
			t.holes[subjects[0]] = and(t.holes[subjects[0]], sgTest(l, c))
		}
	}
	return around
}
