package export

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// jsFunction translates a condition into an arrow function of the facts that it reads.
func jsFunction(tree ast.Node) (string, error) {
	t := &translator{facts: map[string]bool{}}
	body := t.node(tree)
	if t.err != nil {
		return "", t.err
	}
	if len(t.facts) == 0 {
		return "() => " + body.code, nil
	}
	return "({ " + strings.Join(slices.Sorted(maps.Keys(t.facts)), ", ") + " }) => " + body.code, nil
}

// A translator turns expr's typed syntax into JavaScript over script/text.js and script/values.js.
type translator struct {
	facts map[string]bool
	lets  []*ast.VariableDeclaratorNode // in scope, outermost first
	lists []ast.Node                    // what each enclosing predicate runs over
	err   error
}

// A js is an expression, and how tightly its outermost operator binds.
type js struct {
	code  string
	binds int
}

const (
	bindsChoice = iota
	bindsOr
	bindsAnd
	bindsEqual
	bindsOrder
	bindsSum
	bindsProduct
	bindsUnary
	bindsAtom
)

func atom(format string, args ...any) js { return js{fmt.Sprintf(format, args...), bindsAtom} }

// within returns the code, in parentheses unless it binds at least as tightly as asked.
func (e js) within(binds int) string {
	if e.binds < binds {
		return "(" + e.code + ")"
	}
	return e.code
}

func (t *translator) refuse(node ast.Node, why string) js {
	if t.err == nil {
		t.err = fmt.Errorf("`%s` %s", node, why)
	}
	return js{}
}

const noCounterpart = "has no exact counterpart in JavaScript"

func (t *translator) node(node ast.Node) js {
	switch n := node.(type) {
	case *ast.NilNode:
		return atom("null")
	case *ast.BoolNode:
		return atom("%t", n.Value)
	case *ast.IntegerNode:
		if max(n.Value, -n.Value) < 1<<53 {
			return js{strconv.Itoa(n.Value), bindsUnary}
		}
	case *ast.FloatNode:
		return js{strconv.FormatFloat(n.Value, 'g', -1, 64), bindsUnary}
	case *ast.StringNode:
		return atom("%s", jsString(n.Value))
	case *ast.ArrayNode:
		return atom("[%s]", t.list(n.Nodes...))
	case *ast.IdentifierNode:
		if slices.ContainsFunc(t.lets, func(let *ast.VariableDeclaratorNode) bool { return let.Name == n.Value }) {
			return atom("%s_", n.Value)
		}
		t.facts[n.Value] = true
		return atom("%s", n.Value)
	case *ast.PointerNode:
		if n.Name == "" || n.Name == "index" {
			return atom("%s", t.pointer(n.Name))
		}
	case *ast.UnaryNode:
		return js{strings.Replace(n.Operator, "not", "!", 1) + t.node(n.Node).within(bindsAtom), bindsUnary}
	case *ast.BinaryNode:
		return t.binary(n)
	case *ast.ConditionalNode:
		return js{t.node(n.Cond).within(bindsOr) + " ? " + t.node(n.Exp1).code + " : " + t.node(n.Exp2).code, bindsChoice}
	case *ast.VariableDeclaratorNode:
		value := t.node(n.Value)
		t.lets = append(t.lets, n)
		body := t.node(n.Expr)
		t.lets = t.lets[:len(t.lets)-1]
		return atom("((%s_) => %s)(%s)", n.Name, body.code, value.code)
	case *ast.ChainNode:
		return atom("(%s ?? null)", t.node(n.Node).within(bindsAtom))
	case *ast.MemberNode:
		return t.member(n)
	case *ast.SliceNode:
		from, to := js{code: "0"}, js{code: "undefined"}
		if n.From != nil {
			from = t.node(n.From)
		}
		if n.To != nil {
			to = t.node(n.To)
		}
		if !n.Optional {
			return atom("slice(%s, %s, %s)", t.node(n.Node).code, from.code, to.code)
		}
	case *ast.CallNode:
		if name, ok := n.Callee.(*ast.IdentifierNode); ok && (name.Value == "glob" || name.Value == "exists") {
			if name.Value == "exists" {
				t.facts["exists"] = true
			}
			return atom("%s(%s)", name.Value, t.list(n.Arguments...))
		}
	case *ast.BuiltinNode:
		return t.builtin(n)
	}
	return t.refuse(node, noCounterpart)
}

func (t *translator) list(nodes ...ast.Node) string {
	items := make([]string, len(nodes))
	for i, node := range nodes {
		items[i] = t.node(node).code
	}
	return strings.Join(items, ", ")
}

// pointer names the innermost predicate's # or #index.
func (t *translator) pointer(name string) string {
	if name == "" {
		name = "item"
	}
	if len(t.lists) > 1 {
		name += strconv.Itoa(len(t.lists))
	}
	return name
}

var fields = strings.Fields("sha subject body message author kind path old_path status added removed content text number")

func (t *translator) member(n *ast.MemberNode) js {
	name, isField := n.Property.(*ast.StringNode)
	switch {
	case isField && slices.Contains(fields, name.Value) && n.Optional:
		return atom("%s?.%s", t.node(n.Node).within(bindsAtom), name.Value)
	case isField && slices.Contains(fields, name.Value):
		return atom("%s.%s", t.node(n.Node).within(bindsAtom), name.Value)
	case !isField && !n.Optional && kind(n.Node) != reflect.String:
		return atom("at(%s)", t.list(n.Node, n.Property))
	}
	return t.refuse(n, noCounterpart)
}

func (t *translator) binary(n *ast.BinaryNode) js {
	if n.Operator == "matches" {
		return atom("matches(%s, %s)", t.node(n.Left).code, t.regexp(n.Right))
	}
	left, right := t.node(n.Left), t.node(n.Right)
	infix := func(operator string, binds int) js {
		return js{left.within(binds) + " " + operator + " " + right.within(binds+1), binds}
	}
	call := func(name string) js { return atom("%s(%s, %s)", name, left.code, right.code) }
	switch n.Operator {
	case "||", "or":
		return infix("||", bindsOr)
	case "&&", "and":
		return infix("&&", bindsAnd)
	case "??":
		return atom("(%s ?? %s)", left.within(bindsEqual), right.within(bindsEqual))
	case "==", "!=":
		if scalar(n.Left) || scalar(n.Right) {
			return infix(n.Operator+"=", bindsEqual)
		}
		return js{strings.Trim(n.Operator, "=") + call("equal").code, bindsUnary}
	case "<", "<=", ">", ">=":
		if number(n.Left) && number(n.Right) {
			return infix(n.Operator, bindsOrder)
		}
		return js{call("compare").code + " " + n.Operator + " 0", bindsOrder}
	case "+", "-":
		return infix(n.Operator, bindsSum)
	case "*", "/":
		return infix(n.Operator, bindsProduct)
	case "%":
		return call("remainder")
	case "..":
		return call("range")
	case "in":
		if kind(n.Right) != reflect.Struct {
			return call("isIn")
		}
	case "contains", "startsWith", "endsWith":
		return call(n.Operator)
	}
	return t.refuse(n, noCounterpart)
}

// builtins lists those of expr's functions that the script has under the same name.
var builtins = strings.Fields(`all any none one count sum filter map find findLast
	len int abs ceil floor round max min first last get join concat reverse uniq
	trim trimPrefix trimSuffix upper lower split replace indexOf lastIndexOf`)

func (t *translator) builtin(n *ast.BuiltinNode) js {
	name := n.Name
	switch {
	case name == "hasPrefix":
		name = "startsWith"
	case name == "hasSuffix":
		name = "endsWith"
	case name == "float" && number(n.Arguments[0]):
		return t.node(n.Arguments[0])
	case name == "string" && scalar(n.Arguments[0]) && kind(n.Arguments[0]) != reflect.Float64:
		name = "String"
	case !slices.Contains(builtins, name),
		slices.Contains([]string{"first", "last", "get"}, name) && kind(n.Arguments[0]) == reflect.String,
		name == "get" && !number(n.Arguments[1]):
		return t.refuse(n, noCounterpart)
	}
	predicate, ok := n.Arguments[len(n.Arguments)-1].(*ast.PredicateNode)
	if !ok {
		return atom("%s(%s)", name, t.list(n.Arguments...))
	}
	list := t.node(n.Arguments[0])
	t.lists = append(t.lists, n.Arguments[0])
	defer func() { t.lists = t.lists[:len(t.lists)-1] }()
	parameters := t.pointer("")
	if strings.Contains(predicate.String(), "#index") {
		parameters += ", " + t.pointer("index")
	}
	return atom("%s(%s, (%s) => %s)", name, list.code, parameters, t.node(predicate.Node).code)
}

func kind(node ast.Node) reflect.Kind { return node.Type().Kind() }

func number(node ast.Node) bool { return kind(node) == reflect.Int || kind(node) == reflect.Float64 }

func scalar(node ast.Node) bool {
	return number(node) || kind(node) == reflect.String || kind(node) == reflect.Bool
}
