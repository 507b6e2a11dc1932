package cond

import (
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker/nature"
)

// A rewriter turns checked syntax into what runs: costly fields become calls
// that fetch them, and every loop and every operation on a string or a list
// is charged to the meter. expr itself cannot stop a running expression.
type rewriter struct {
	holes   []string
	hasFile bool // otherwise, file may be the name of a let
}

// rewrite leaves the calls without types, since expr's checker does not look into a call that has one.
func rewrite(root *ast.Node, spec Spec) {
	ast.Walk(root, &rewriter{holes: spec.Holes, hasFile: variables(spec)["file"] != nil})
	ast.Find(*root, func(node ast.Node) bool {
		if isCall(node) {
			node.SetNature(nature.Nature{})
		}
		return false
	})
}

func (r *rewriter) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		if hole := identifier(n.Node); slices.Contains(r.holes, hole) {
			patch(node, call(property(n), &ast.StringNode{Value: hole}))
		} else if name := property(n); name == "content" || name == "mode" {
			patch(node, call(name, n.Node, &ast.BoolNode{Value: n.Optional}))
		}
	case *ast.CallNode:
		switch name := identifier(n.Callee); name {
		case "implements":
			patch(node, call(name, &ast.StringNode{Value: identifier(n.Arguments[0])}, n.Arguments[1]))
		case "glob", "exists", "fromYAML", "fromTOML", "staleCitations":
			patch(node, call(name, n.Arguments...))
		case "read":
			patch(node, call("readFile", n.Arguments...))
		case "capture", "captureAll", "substitute":
			readValueAs(n.Arguments[0], "valueString")
			n.Arguments[1] = precompiled(n.Arguments[1])
			if _, literal := n.Arguments[1].(*ast.ConstantNode); literal && name == "captureAll" && r.isFileContent(n.Arguments[0]) {
				name = "captureAllInFile"
			}
			patch(node, call(name, n.Arguments...))
		}
	case *ast.PredicateNode:
		size := 0
		ast.Find(n.Node, func(ast.Node) bool { size++; return false })
		n.Node = call("step", &ast.IntegerNode{Value: size}, n.Node)
	case *ast.BuiltinNode:
		r.builtin(node, n)
	case *ast.BinaryNode:
		r.binary(node, n)
	}
}

func (r *rewriter) builtin(node *ast.Node, n *ast.BuiltinNode) {
	if n.Name == "split" && len(n.Arguments) == 2 && r.isFileContent(n.Arguments[0]) && fixed(n.Arguments[1]) {
		patch(node, call("splitFile", n.Arguments...))
		return
	}
	loops := slices.ContainsFunc(n.Arguments, func(arg ast.Node) bool { _, ok := arg.(*ast.PredicateNode); return ok })
	for i, arg := range n.Arguments {
		if !slices.Contains([]string{"int", "float", "abs", "min", "max", "type"}, n.Name) {
			readValueAs(arg, "valueString")
		}
		switch {
		case loops: // Each turn is charged.
		case n.Name == "len" && arg.Type().Kind() == reflect.Slice, (n.Name == "hasPrefix" || n.Name == "hasSuffix") && i == 0:
		case n.Name == "uniq":
			n.Arguments[i] = metered("compare", arg)
		case slices.Contains([]string{"concat", "flatten", "median", "string"}, n.Name): // These write out what their lists share.
			n.Arguments[i] = metered("build", arg)
		default:
			n.Arguments[i] = metered("read", arg)
		}
	}
	// A list that a loop makes is charged by its turns, unless it is made of the loop's own items.
	if n.Name != "map" {
		*node = metered("build", n)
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
	if n.Operator == "contains" && r.isFileContent(n.Left) {
		patch(node, call("fileContains", n.Left, n.Right))
		return
	}
	switch n.Operator {
	case "&&", "||", "and", "or", "??":
	case "..":
		*node = metered("build", n)
	case "matches":
		function := "matches"
		if r.isFileContent(n.Left) {
			function = "fileMatches"
		}
		patch(node, call(function, n.Left, precompiled(n.Right)))
	case "+":
		*node = metered("build", n)
	case "startsWith", "endsWith": // These read no more than the right side's length, however long the left is.
		n.Right = metered("read", n.Right)
	case "==", "!=":
		// Comparing with a constant is cheap. Only what is not a call needs wrapping, lest expr take nil for a string.
		if cheap := fixed(n.Left) && isCall(n.Right) || fixed(n.Right) && isCall(n.Left); !cheap {
			n.Left, n.Right = metered("read", n.Left), metered("read", n.Right)
		}
	default:
		n.Left, n.Right = metered("read", n.Left), metered("read", n.Right)
	}
}

// isFileContent reports whether a node, already rewritten, was file.content.
func (r *rewriter) isFileContent(node ast.Node) bool {
	c, ok := node.(*ast.CallNode)
	return ok && r.hasFile && identifier(c.Callee) == "$content" && identifier(c.Arguments[1]) == "file"
}

// precompiled replaces a literal regular expression with its compiled form.
func precompiled(node ast.Node) ast.Node {
	if literal, ok := node.(*ast.StringNode); ok {
		if compiled, _, err := compileRegexp(literal.Value); err == nil { // Any error has been reported.
			return &ast.ConstantNode{Value: compiled}
		}
	}
	return node
}

func readValueAs(node ast.Node, reader string) {
	if c, ok := node.(*ast.CallNode); ok && identifier(c.Callee) == "$value" {
		c.Callee = &ast.IdentifierNode{Value: "$" + reader}
	}
}

// metered charges for a node's value in one of the meter's ways, unless its size is fixed.
func metered(way string, node ast.Node) ast.Node {
	if fixed(node) {
		return node
	}
	patch(&node, call(way, node))
	return node
}

// patch keeps a node's type as well as its place, since the rewriting of what is around it depends on that.
func patch(node *ast.Node, with ast.Node) {
	with.SetNature(*(*node).Nature())
	ast.Patch(node, with)
}

func isCall(node ast.Node) bool {
	_, ok := node.(*ast.CallNode)
	return ok
}

func fixed(node ast.Node) bool {
	switch node.(type) {
	case *ast.StringNode, *ast.NilNode:
		return true
	}
	kind := node.Type().Kind()
	return kind == reflect.Bool || kind == reflect.Int || kind == reflect.Float64
}

// call invokes one of the functions in runtime.go. Their names begin with $,
// which a rule cannot write.
func call(name string, args ...ast.Node) ast.Node {
	return &ast.CallNode{
		Callee:    &ast.IdentifierNode{Value: "$" + name},
		Arguments: append([]ast.Node{&ast.IdentifierNode{Value: "$env"}}, args...),
	}
}
