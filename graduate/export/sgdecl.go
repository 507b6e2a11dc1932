package export

import "github.com/lore/lore/analyzers/pattern"

func (t *sgTranslator) declaration(n *pattern.Node) *sgRule {
	k := n.Children
	switch n.Kind {
	case "decl":
		specs, group := t.list(k[0].Children, t.node), is("var_spec_list import_spec_list")
		if specs != nil {
			specs = or(and(not(has(group)), specs), has(group, specs))
		}
		return and(is(n.Text+"_declaration"), specs)
	case "valuespec":
		return and(is("var_spec const_spec"), t.listOf(is("identifier"), k[0].Children, t.node),
			t.optional(k[1], "type"), t.holder(is("expression_list"), k[2], t.operand))
	case "typespec":
		kind := is("type_spec")
		if n.Text != "" {
			kind = is("type_alias")
		}
		return and(kind, child("name", t.node(k[0])), t.holder(is("type_parameter_list"), k[1], t.field), child("type", t.node(k[2])))
	case "import":
		path := and(is("import_spec"), child("path", t.node(k[1])))
		if len(k[0].Children) == 0 {
			return path
		}
		return and(path, t.optional(k[0], "name"))
	case "func":
		kind := and(is("method_declaration"), child("receiver", t.list(k[0].Children, t.field)))
		if len(k[0].Children) == 0 {
			kind = is("function_declaration")
		} else if onlyRuns(k[0].Children) {
			kind = is("function_declaration method_declaration")
		}
		rule := and(kind, child("name", t.node(k[1])), t.holder(is("type_parameter_list"), k[2], t.field), t.signature(k[3], k[4]))
		if len(k[5].Children) == 0 {
			return rule
		}
		return and(rule, t.optional(k[5], "body"))
	}
	return t.refuse("ast-grep's grammar has no node for a %s in that place", n.Kind)
}

func (t *sgTranslator) typeLiteral(n *pattern.Node) *sgRule {
	k := n.Children
	switch n.Kind {
	case "array":
		kinds, length := "array_type implicit_length_array_type", k[0].Children
		switch {
		case len(length) == 0:
			return and(is("slice_type"), child("element", t.node(k[1])))
		case length[0].Kind == "ellipsis":
			return and(is("implicit_length_array_type"), child("element", t.node(k[1])))
		case length[0].Kind == "run":
			t.once(length[0])
			return and(is(kinds+" slice_type"), child("element", t.node(k[1])))
		case t.node(length[0]) == nil:
			return and(is(kinds), child("element", t.node(k[1])))
		}
		return and(is("array_type"), child("length", t.operand(length[0])), child("element", t.node(k[1])))
	case "map":
		return and(is("map_type"), child("key", t.node(k[0])), child("value", t.node(k[1])))
	case "chan":
		arrow := map[string]string{"chan": `^chan\s*[^\s<]`, "chan<-": `^chan\s*<-`, "<-chan": `^<-`}[n.Text]
		return and(is("channel_type"), &sgRule{Regex: arrow}, child("value", t.node(k[0])))
	case "functype":
		return and(is("function_type func_literal"), t.signature(k[0], k[1]))
	case "struct":
		return and(is("struct_type"), has(is("field_declaration_list"), t.list(k[0].Children, t.field)))
	}
	return and(is("interface_type"), t.list(k[0].Children, t.method))
}

func (t *sgTranslator) signature(parameters, results *pattern.Node) *sgRule {
	rule := child("parameters", t.boundList(parameterList, parameters.Children, t.field))
	switch items := results.Children; {
	case len(items) == 0:
		return and(rule, not(child("result")))
	case onlyRuns(items):
		t.once(items[0])
		return rule
	}
	choices := []*sgRule{and(is("parameter_list"), t.list(results.Children, t.field))}
	for _, placed := range placings(results.Children, 1) {
		if placed[0].Kind != "field" {
			choices = append(choices, and(not(is("parameter_list")), t.node(placed[0])))
		}
	}
	return and(rule, child("result", or(choices...)))
}

// field describes a parameter or a field of a struct. One without names is only its type.
func (t *sgTranslator) field(n *pattern.Node) *sgRule {
	names, typ := and(not(child("name")), not(child("tag"))), n
	switch n.Kind {
	case "hole":
		if rule := t.node(n); rule != nil {
			return or(and(names, child("type", rule)), and(child("name"), rule))
		}
		return nil
	case "field":
		k := n.Children
		names = and(t.listOf(is("identifier field_identifier"), k[0].Children, t.node), t.optional(k[2], "tag"), or(child("name"), child("tag")))
		typ = k[1]
	}
	switch {
	case typ.Kind == "ellipsis":
		return and(is("variadic_parameter_declaration"), names, t.optional(typ.Children[0], "type"))
	case typ.Kind == "hole":
		return and(names, child("type", t.node(typ)))
	case typ.Kind == "unary" && typ == n: // The grammar keeps the star of an embedded *T apart.
		return and(names, or(child("type", t.node(typ)), and(has(text("*")), child("type", t.node(typ.Children[0])))))
	}
	return and(not(is("variadic_parameter_declaration")), not(has(text("*"))), names, child("type", t.node(typ)))
}

func (t *sgTranslator) method(n *pattern.Node) *sgRule {
	switch n.Kind {
	case "hole":
		return t.node(n)
	case "field":
		name := and(is("method_elem"), t.slots(n.Children[0], []string{"name"}))
		if typ := n.Children[1]; typ.Kind == "functype" {
			return and(name, t.signature(typ.Children[0], typ.Children[1]))
		}
		return name
	}
	var terms []*pattern.Node
	for ; n.Kind == "binary"; n = n.Children[0] {
		terms = append([]*pattern.Node{n.Children[1]}, terms...)
	}
	return and(is("type_elem"), t.list(append([]*pattern.Node{n}, terms...), t.node))
}
