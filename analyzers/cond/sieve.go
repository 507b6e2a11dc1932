package cond

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// A sieve is false for a line only if the condition is false for it too, and
// does not fail. Most lines of a tree break no rule, and starting expr's
// machine costs ten times as much as looking for a word.
type sieve []lineTest // any of which may hold

type lineTest struct {
	part  func(*Line) string
	holds func(text string) bool
	cost  int64 // for each byte
}

func (s sieve) passes(line *Line) bool {
	for _, test := range s {
		if test.holds(test.part(line)) {
			return true
		}
	}
	return len(s) == 0
}

// newSieve returns none unless a condition opens with tests of the line against
// constants. A sieve is not metered, so it may cost no more than a line earns.
func newSieve(condition ast.Node) sieve {
	s, cost := sieveOf(condition), int64(0)
	for _, test := range s {
		if cost += test.cost; cost > byteAllowance {
			return nil
		}
	}
	return s
}

func sieveOf(node ast.Node) sieve {
	switch n := node.(type) {
	case *ast.BinaryNode:
		switch n.Operator {
		case "&&", "and":
			return sieveOf(n.Left)
		case "||", "or":
			return anyOf(sieveOf(n.Left), sieveOf(n.Right))
		}
		return testOf(n, n.Right)
	case *ast.BuiltinNode: // any(["a", "b"], line.text contains #)
		if n.Name != "any" {
			return nil
		}
		list, isList := n.Arguments[0].(*ast.ArrayNode)
		test, ok := n.Arguments[1].(*ast.PredicateNode).Node.(*ast.BinaryNode)
		if !isList || !ok || test.Right.String() != "#" {
			return nil
		}
		var sieves []sieve
		for _, item := range list.Nodes {
			sieves = append(sieves, testOf(test, item))
		}
		return anyOf(sieves...)
	}
	return nil
}

func anyOf(sieves ...sieve) sieve {
	if slices.ContainsFunc(sieves, func(s sieve) bool { return len(s) == 0 }) {
		return nil
	}
	return slices.Concat(sieves...)
}

var lineParts = map[string]func(*Line) string{
	"line.text":    func(l *Line) string { return l.Text },
	"line.code":    func(l *Line) string { return l.Code },
	"line.comment": func(l *Line) string { return l.Comment },
}

// testOf returns the sieve for one test, with value for its right side.
func testOf(test *ast.BinaryNode, value ast.Node) sieve {
	literal, ok := value.(*ast.StringNode)
	part := lineParts[test.Left.String()]
	if !ok || part == nil {
		return nil
	}
	with := func(holds func(line, text string) bool) sieve {
		return sieve{{part, func(line string) bool { return holds(line, literal.Value) }, 1}}
	}
	switch test.Operator {
	case "contains":
		return with(strings.Contains)
	case "startsWith":
		return with(strings.HasPrefix)
	case "endsWith":
		return with(strings.HasSuffix)
	case "matches":
		if compiled, _, err := compileRegexp(literal.Value); err == nil {
			return sieve{{part, compiled.re.MatchString, compiled.cost}}
		}
	}
	return nil
}
