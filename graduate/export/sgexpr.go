package export

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
)

// An sgTranslator describes a pattern node by node, in the terms of tree-sitter's
// Go grammar. ast-grep's own patterns would be shorter, but they pass over an
// else, bind $A to a whole list of values, and cannot span statements.
type sgTranslator struct {
	utils map[string]*sgRule
	holes map[string]*sgRule // what the condition asks of each hole
	uses  map[string]int     // how often each hole stands in the pattern at hand
	runs  map[string]string  // what kind of items each of its recurring runs holds
	err   error
}

func (t *sgTranslator) refuse(format string, args ...any) *sgRule {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
	return nil
}

// util refers to a rule that is written once in the file, under a name. It is built on first use.
func (t *sgTranslator) util(name string, build func() *sgRule) *sgRule {
	if t.utils[name] == nil {
		t.utils[name] = build()
	}
	return &sgRule{Matches: name}
}

// named is util for a rule that needs a new name.
func (t *sgTranslator) named(prefix string, r *sgRule) *sgRule {
	return t.util(fmt.Sprintf("%s-%d", prefix, len(t.utils)), func() *sgRule { return some(r) })
}

// operand is node for a place where the code may have parentheses that the pattern lacks.
func (t *sgTranslator) operand(n *pattern.Node) *sgRule {
	rule := t.node(n)
	if !slices.Contains(strings.Fields("selector index slice assert call unary binary composite funclit"), n.Kind) {
		return rule
	}
	self := &sgRule{Matches: fmt.Sprintf("%s-%d", n.Kind, len(t.utils))}
	t.utils[self.Matches] = or(rule, and(is("parenthesized_expression"), has(self)))
	return self
}

func (t *sgTranslator) node(n *pattern.Node) *sgRule {
	k := n.Children
	switch n.Kind {
	case "hole":
		if t.uses[n.Text] > 1 {
			return and(metavar(variable("$", n.Text)), t.holes[n.Text])
		}
		return t.holes[n.Text]
	case "ident":
		name := &sgRule{Regex: `^\(*` + n.Text + `\)*$`}
		if n.Builtin {
			return &sgRule{All: []*sgRule{name, t.unshadowed()}}
		}
		return name
	case "literal":
		spellings := []string{n.Text}
		if value, err := strconv.Unquote(n.Text); err == nil && n.Text[0] != '\'' {
			spellings = slices.Compact([]string{strconv.Quote(value), n.Text, "`" + value + "`"})
		}
		return &sgRule{Regex: rustRegexp(`^\(*` + strings.TrimSuffix(exactly(spellings...)[1:], "$") + `\)*$`)}
	case "paren":
		return and(is("parenthesized_expression parenthesized_type"), t.list(k, t.operand))
	case "selector":
		return t.selector(k[0], k[1])
	case "index":
		arguments := t.list(k[1].Children, func(n *pattern.Node) *sgRule { return has(t.node(n)) })
		return or(
			and(is("index_expression"), child("operand", t.operand(k[0])), t.slots(k[1], []string{"index"})),
			and(is("generic_type"), child("type", t.node(k[0])), child("type_arguments", arguments)))
	case "slice":
		return and(is("slice_expression"), child("operand", t.operand(k[0])),
			t.optional(k[1], "start"), t.optional(k[2], "end"), t.optional(k[3], "capacity"))
	case "assert":
		if len(k[1].Children) == 0 {
			return t.refuse("x.(type) can be matched only alone, or as the header of a switch")
		}
		return and(is("type_assertion_expression"), child("operand", t.operand(k[0])), t.optional(k[1], "type"))
	case "call":
		return t.call(k[0], k[1].Children)
	case "unary":
		value := and(is("unary_expression"), child("operator", text(n.Text)), child("operand", t.operand(k[0])))
		if kind, ok := map[string]string{"*": "pointer_type", "~": "negated_type"}[n.Text]; ok {
			return or(value, and(is(kind), t.list(k, t.node)))
		}
		return value
	case "binary":
		return and(is("binary_expression"), child("operator", text(n.Text)), child("left", t.operand(k[0])), child("right", t.operand(k[1])))
	case "keyvalue":
		return and(is("keyed_element"), child("key", t.element(k[0])), child("value", t.element(k[1])))
	case "composite":
		body := and(is("literal_value"), t.boundList(elementList, k[1].Children, t.element))
		if len(k[0].Children) == 0 {
			return body
		}
		typed := and(is("composite_literal"), t.optional(k[0], "type"), child("body", body))
		if onlyRuns(k[0].Children) {
			return or(typed, and(not(inside(is("composite_literal"))), body))
		}
		return typed
	case "funclit":
		return and(is("func_literal"), t.signature(k[0].Children[0], k[0].Children[1]), child("body", t.node(k[1])))
	case "array", "map", "chan", "functype", "struct", "interface":
		return t.typeLiteral(n)
	}
	return t.statement(n)
}

// variable spells a hole as a metavariable, which has only capitals and digits.
func variable(prefix, hole string) string {
	return prefix + "H" + strings.ToUpper(regexp.MustCompile(`[A-Z_]`).ReplaceAllString("_"+hole, "_$0")[1:])
}

func (t *sgTranslator) element(n *pattern.Node) *sgRule {
	switch rule := t.operand(n); {
	case n.Kind == "keyvalue" || rule == nil:
		return rule
	case n.Kind == "hole":
		return or(and(is("literal_element"), has(rule)), and(is("keyed_element"), rule))
	default:
		return and(is("literal_element"), has(rule))
	}
}

func (t *sgTranslator) selector(x, name *pattern.Node) *sgRule {
	member := t.node(name)
	if name.Kind == "ident" {
		member = text(name.Text)
	}
	owner := t.operand(x)
	if x.Qualifier {
		owner = t.qualifier(x)
	}
	choices := []*sgRule{{Kind: "selector_expression", All: []*sgRule{child("field", member), child("operand", owner)}}}
	if x.Kind == "ident" || x.Kind == "hole" {
		choices = append(choices, &sgRule{Kind: "qualified_type", All: []*sgRule{child("name", member), child("package", owner)}})
	}
	if x.Qualifier && name.Kind == "ident" {
		choices = append(choices, &sgRule{All: []*sgRule{is("identifier type_identifier"), member, t.dotted(x)}})
	}
	return or(choices...)
}

func (t *sgTranslator) call(function *pattern.Node, arguments []*pattern.Node) *sgRule {
	callee := t.operand(function)
	// Only a method can be called on more than a name, and it is neither a type nor generic.
	method := function.Kind == "selector" && function.Children[0].Children != nil
	named := function.Kind == "ident" || function.Kind == "selector" && (function.Children[1].Kind == "ident" || len(function.Children[0].Paths) > 0)
	if !function.Builtin && !method && named { // It may be given type arguments.
		callee = or(callee, and(is("index_expression"), child("operand", callee)), and(is("generic_type"), child("type", callee)))
	}
	if last := len(arguments) - 1; last >= 0 && arguments[last].Kind == "spread" && arguments[last].Children[0].Kind == "run" {
		rest := &pattern.Node{Kind: "spread", Children: []*pattern.Node{{Kind: "hole", Text: "_"}}}
		arguments = append(slices.Clone(arguments[:last]), arguments[last].Children[0], rest)
	}
	argument := func(n *pattern.Node) *sgRule {
		switch n.Kind {
		case "spread":
			return and(is("variadic_argument"), has(t.operand(n.Children[0])))
		case "hole":
			return and(t.node(n), not(is("variadic_argument")))
		}
		return t.operand(n)
	}
	call := and(is("call_expression"), child("function", callee), child("arguments", t.boundList(argumentList, arguments, argument)))
	if function.Builtin || method || slices.ContainsFunc(arguments, t.recurs) || len(placings(arguments, 1)) == 0 || slices.ContainsFunc(arguments, func(n *pattern.Node) bool { return n.Kind == "spread" }) {
		return call
	}
	// To the grammar, []byte(s) and f[T](x) are conversions.
	return or(call, and(is("type_conversion_expression"), child("type", callee), t.slots(&pattern.Node{Children: arguments}, []string{"operand"})))
}
