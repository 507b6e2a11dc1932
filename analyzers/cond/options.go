package cond

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"
)

// An optionFolder replaces each options.NAME with its value.
type optionFolder struct {
	options map[string]json.RawMessage
	reads   map[string]bool
	err     error
}

func (f *optionFolder) Visit(node *ast.Node) {
	member, ok := (*node).(*ast.MemberNode)
	if !ok || identifier(member.Node) != "options" || f.err != nil {
		return
	}
	name := property(member)
	data, found := f.options[name]
	if !found {
		f.err = errorAt(member, "unknown option %q; add it under rule.options%s", name, suggestion(name, slices.Sorted(maps.Keys(f.options))))
		return
	}
	value := constantNode(data)
	if value == nil {
		f.err = errorAt(member, "option %q must be a string, a number, true, false or a list of those", name)
		return
	}
	f.reads["options."+name] = true
	ast.Patch(node, value)
}

func constantNode(data json.RawMessage) ast.Node {
	var (
		text    string
		integer int
		number  float64
		truth   bool
		items   []json.RawMessage
	)
	switch {
	case string(data) == "null":
		return nil
	case json.Unmarshal(data, &text) == nil:
		return &ast.StringNode{Value: text}
	case json.Unmarshal(data, &integer) == nil:
		return &ast.IntegerNode{Value: integer}
	case json.Unmarshal(data, &number) == nil:
		return &ast.FloatNode{Value: number}
	case json.Unmarshal(data, &truth) == nil:
		return &ast.BoolNode{Value: truth}
	case json.Unmarshal(data, &items) == nil:
		list := &ast.ArrayNode{}
		for _, item := range items {
			list.Nodes = append(list.Nodes, constantNode(item))
		}
		if !slices.Contains(list.Nodes, nil) {
			return list
		}
	}
	return nil
}

// identifier returns the name that a node is, or "".
func identifier(node ast.Node) string {
	if id, ok := node.(*ast.IdentifierNode); ok {
		return id.Value
	}
	return ""
}

// property returns the field that a member expression names, or "".
func property(member *ast.MemberNode) string {
	if name, ok := member.Property.(*ast.StringNode); ok {
		return name.Value
	}
	return ""
}
