package cond

import (
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
)

// A rewriter turns checked syntax into what runs: costly fields become calls
// that fetch them, and every loop and every operation on a string or a list
// is charged to the meter. expr itself cannot stop a running expression.
type rewriter struct {
	holes []string
}

func (r *rewriter) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		if hole := identifier(n.Node); slices.Contains(r.holes, hole) {
			ast.Patch(node, call(property(n), &ast.StringNode{Value: hole}))
		} else if property(n) == "content" {
			ast.Patch(node, call("content", n.Node))
		}
	case *ast.CallNode:
		switch name := identifier(n.Callee); name {
		case "implements":
			ast.Patch(node, call(name, &ast.StringNode{Value: identifier(n.Arguments[0])}, n.Arguments[1]))
		case "glob", "exists":
			ast.Patch(node, call(name, n.Arguments...))
		}
	case *ast.PredicateNode:
		size := 0
		ast.Find(n.Node, func(ast.Node) bool { size++; return false })
		n.Node = call("step", &ast.IntegerNode{Value: size}, n.Node)
	case *ast.BuiltinNode:
		r.builtin(n)
	case *ast.BinaryNode:
		r.binary(node, n)
	}
}

func (r *rewriter) builtin(n *ast.BuiltinNode) {
	for i, arg := range n.Arguments {
		if _, isPredicate := arg.(*ast.PredicateNode); isPredicate {
			continue
		}
		switch n.Name {
		case "int", "float", "abs", "min", "max", "type":
		default:
			readValueAs(arg, "valueString")
		}
		if n.Name == "uniq" {
			n.Arguments[i] = call("pairs", arg)
		} else {
			n.Arguments[i] = metered(arg)
		}
	}
}

func (r *rewriter) binary(node *ast.Node, n *ast.BinaryNode) {
	// A hole's value takes the type of what it is compared with, so that a
	// match on some other kind of code is a plain "no" and not a failure.
	for _, sides := range [][2]ast.Node{{n.Left, n.Right}, {n.Right, n.Left}} {
		switch sides[1].Type().Kind() {
		case reflect.String:
			readValueAs(sides[0], "valueText")
		case reflect.Int, reflect.Float64:
			if n.Operator != "%" {
				readValueAs(sides[0], "valueNumber")
			}
		}
	}
	switch n.Operator {
	case "&&", "||", "and", "or", "??":
	case "..":
		ast.Patch(node, call("size", n))
	case "matches":
		expression := n.Right
		if literal, ok := n.Right.(*ast.StringNode); ok {
			if compiled, err := compileRegexp(literal.Value); err == nil { // The checker has reported any error.
				expression = &ast.ConstantNode{Value: compiled}
			}
		}
		ast.Patch(node, call("matches", n.Left, expression))
	default:
		n.Left, n.Right = metered(n.Left), metered(n.Right)
	}
}

func readValueAs(node ast.Node, reader string) {
	if c, ok := node.(*ast.CallNode); ok && identifier(c.Callee) == "$value" {
		c.Callee = &ast.IdentifierNode{Value: "$" + reader}
	}
}

// metered charges for the size of a node's value, unless that is fixed.
func metered(node ast.Node) ast.Node {
	switch node.(type) {
	case *ast.StringNode, *ast.NilNode:
		return node
	}
	switch node.Type().Kind() {
	case reflect.Bool, reflect.Int, reflect.Float64:
		return node
	}
	return call("size", node)
}

// call invokes one of the functions in runtime.go. Their names begin with $,
// which a rule cannot write.
func call(name string, args ...ast.Node) ast.Node {
	return &ast.CallNode{
		Callee:    &ast.IdentifierNode{Value: "$" + name},
		Arguments: append([]ast.Node{&ast.IdentifierNode{Value: "$env"}}, args...),
	}
}
