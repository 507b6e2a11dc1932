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

	"github.com/lore/lore/analyzers/cond"
)

// numberMark stands in a regular expression for the ith number that is known only when the script runs. Its
// runes descend, so that it does not survive in a class, and no two begin alike, so that alternatives stay apart.
func numberMark(i int) string { return string([]rune{0x10FFFD - rune(i), 0x100000}) }

// regexp translates the right side of `matches`. Its dialect can be converted
// only now, so it must be made of constants, computed integers and the items
// of a constant list.
func (t *translator) regexp(node ast.Node) string {
	var parts, numbers []string
	for _, part := range summands(node) {
		call, ok := part.(*ast.BuiltinNode)
		if _, isConstant := evaluate[string](t.lets, part.String()); !isConstant && ok && call.Name == "string" && kind(call.Arguments[0]) == reflect.Int {
			parts, numbers = append(parts, strconv.Quote(numberMark(len(numbers)))), append(numbers, t.node(call.Arguments[0]).within(bindsAtom))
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
	code := ""
	for i, number := range numbers {
		mark := printRegexp(&syntax.Regexp{Op: syntax.OpLiteral, Rune: []rune(numberMark(i))})
		before, rest, found := strings.Cut(converted, mark)
		if !found || strings.Contains(rest, mark) || strings.IndexAny(rest, "*+?{") == 0 {
			return t.refuse(node, "has a computed number where it is not plain text").code
		}
		code, converted = code+jsString(before)+" + "+number+" + ", rest
	}
	return "new RegExp(" + code + jsString(converted) + `, "u")`
}

func summands(node ast.Node) []ast.Node {
	if sum, ok := node.(*ast.BinaryNode); ok && sum.Operator == "+" {
		return slices.Concat(summands(sum.Left), summands(sum.Right))
	}
	return []ast.Node{node}
}

// evaluate returns the value of an expression that reads no facts, only constants and those of lets that are constant.
func evaluate[T any](lets []*ast.VariableDeclaratorNode, source string) (T, bool) {
	known := ""
	for _, let := range lets {
		if _, err := constant(known, let.Value.String()); err == nil {
			known += fmt.Sprintf("let %s = (%s); ", let.Name, let.Value)
		}
	}
	result, err := constant(known, source)
	value, ok := result.(T)
	return value, ok && err == nil
}

func constant(lets, source string) (any, error) {
	program, err := expr.Compile(lets+source, expr.Env(struct{}{}), expr.Optimize(false))
	if err != nil {
		return nil, err
	}
	// expr sets no bound on work or on copies, so a metered run goes first.
	metered, err := cond.Compile(cond.Spec{Source: lets + "(" + source + ") == nil", Scope: cond.OnMatch})
	if err != nil {
		return nil, err
	}
	if _, err := metered.Eval(&cond.Env{}); err != nil {
		return nil, err
	}
	return expr.Run(program, struct{}{})
}
