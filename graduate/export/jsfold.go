package export

import (
	"fmt"
	"reflect"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
)

// numberMark stands in a regular expression for a number that is known only when
// the script runs. Its runes descend, so that it does not survive in a class.
const numberMark = "\U0010FFFD\U0010FFF0"

// regexp translates the right side of `matches`. Its dialect can be converted
// only now, so it must be made of constants, computed integers and the items
// of a constant list.
func (t *translator) regexp(node ast.Node) string {
	var parts, numbers []string
	for _, part := range summands(node) {
		call, ok := part.(*ast.BuiltinNode)
		if _, isConstant := evaluate[string](t.lets, part.String()); !isConstant && ok && call.Name == "string" && kind(call.Arguments[0]) == reflect.Int {
			parts, numbers = append(parts, strconv.Quote(numberMark)), append(numbers, t.node(call.Arguments[0]).within(bindsAtom))
		} else {
			parts = append(parts, "("+part.String()+")")
		}
	}
	source := strings.Join(parts, " + ")
	if value, ok := evaluate[string](t.lets, source); ok {
		return t.regexpLiteral(node, value, numbers)
	}
	if len(t.lists) > 0 {
		if pairs, ok := evaluate[[]any](t.lets, fmt.Sprintf("map(%s, [#, %s])", t.lists[len(t.lists)-1], source)); ok {
			var entries []string
			for _, pair := range pairs {
				item, isText := pair.([]any)[0].(string)
				value, isSource := pair.([]any)[1].(string)
				if !isText || !isSource {
					return t.refuse(node, noCounterpart).code
				}
				entries = append(entries, "["+jsString(item)+", "+t.regexpLiteral(node, value, numbers)+"]")
			}
			return "new Map([" + strings.Join(entries, ", ") + "]).get(" + t.pointer("") + ")"
		}
	}
	return t.refuse(node, "is a regular expression that is known only when the rule runs, and JavaScript would read it differently").code
}

func (t *translator) regexpLiteral(node ast.Node, source string, numbers []string) string {
	converted, err := jsRegexp(source)
	if err != nil {
		return t.refuse(node, "cannot be converted: "+err.Error()).code
	}
	if len(numbers) == 0 {
		return "/" + converted + "/u"
	}
	pieces := strings.Split(converted, printRegexp(&syntax.Regexp{Op: syntax.OpLiteral, Rune: []rune(numberMark)}))
	if len(pieces) != len(numbers)+1 || slices.ContainsFunc(pieces[1:], func(rest string) bool { return strings.IndexAny(rest, "*+?{") == 0 }) {
		return t.refuse(node, "has a computed number where it is not plain text").code
	}
	code := jsString(pieces[0])
	for i, number := range numbers {
		code += " + " + number + " + " + jsString(pieces[i+1])
	}
	return "new RegExp(" + code + `, "u")`
}

func summands(node ast.Node) []ast.Node {
	if sum, ok := node.(*ast.BinaryNode); ok && sum.Operator == "+" {
		return slices.Concat(summands(sum.Left), summands(sum.Right))
	}
	return []ast.Node{node}
}

// maxLoopDepth bounds the loops in a constant, which run here without a meter.
const maxLoopDepth = 2

// evaluate returns the value of an expression that reads no facts, only constants and those of lets that are constant.
func evaluate[T any](lets []*ast.VariableDeclaratorNode, source string) (T, bool) {
	known := map[string]any{}
	run := func(source string) (any, error) {
		program, err := expr.Compile(source, expr.Env(known), expr.Optimize(false))
		if err != nil {
			return nil, err
		}
		if loopDepth(program.Node()) > maxLoopDepth {
			return nil, fmt.Errorf("more than %d nested loops", maxLoopDepth)
		}
		return expr.Run(program, known)
	}
	for _, let := range lets {
		if value, err := run(let.Value.String()); err == nil {
			known[let.Name] = value
		}
	}
	result, err := run(source)
	value, ok := result.(T)
	return value, ok && err == nil
}

// loopDepth counts nested predicates, and a range as more than is allowed.
func loopDepth(root ast.Node) int {
	depth := 0
	ast.Find(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.PredicateNode:
			depth = max(depth, 1+loopDepth(n.Node))
		case *ast.BinaryNode:
			if n.Operator == ".." {
				depth = maxLoopDepth + 1
			}
		}
		return depth > maxLoopDepth
	})
	return depth
}
