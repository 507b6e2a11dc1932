package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/lore/lore/rules"
)

// witnessOf returns the opposite of an expression rule: it fires wherever the
// rule had something to decide and was kept. A rule on every line has none,
// since any written line is its occasion.
func witnessOf(c rules.Convention) (rules.Convention, bool) {
	if c.Rule == nil || c.Rule.Kind() != rules.ExprRule {
		return rules.Convention{}, false
	}
	r := c.Rule
	conditions := guards(r)
	if r.When != "" {
		conditions = append(conditions, "("+r.When+"\n)")
	}
	if len(conditions) == 0 && r.Scope() == rules.EachLine {
		return rules.Convention{}, false
	}
	opposite := &rules.Rule{Each: r.Each, When: strings.Join(conditions, " && "), Require: r.Forbid, Forbid: r.Require, Options: r.Options}
	return rules.Convention{ID: c.ID + "~kept", Paths: c.Paths, Exclude: c.Exclude, Include: c.Include, Rule: opposite}, true
}

// A term is one of the conditions that must all hold for a rule to fire.
type term struct {
	source  string
	negated bool
}

// guards returns the parts of a rule's test that could as well have been its `when`.
// `forbid: A && !B` is `when: A, require: B`, and a test of a file's status or
// path beside one of its content only says which files are meant.
func guards(r *rules.Rule) []string {
	tree, err := parser.Parse(cmp.Or(r.Forbid, r.Require))
	if err != nil {
		return nil // Compiling the rule reports it.
	}
	terms := termsOf(tree.Node, r.Forbid == "")
	deepest := depth(slices.MaxFunc(terms, func(a, b term) int { return depth(a) - depth(b) }))
	demands := slices.ContainsFunc(terms, func(t term) bool { return t.negated && depth(t) == deepest })
	var found []string
	for _, t := range terms {
		switch {
		case t.negated && depth(t) < deepest:
			found = append(found, "!("+t.source+")")
		case !t.negated && (demands || depth(t) < deepest):
			found = append(found, "("+t.source+")")
		}
	}
	return found
}

func termsOf(node ast.Node, negated bool) []term {
	joins := []string{"&&", "and"}
	if negated {
		joins = []string{"||", "or"}
	}
	switch n := node.(type) {
	case *ast.UnaryNode:
		if n.Operator == "!" || n.Operator == "not" {
			return termsOf(n.Node, !negated)
		}
	case *ast.BinaryNode:
		if slices.Contains(joins, n.Operator) {
			return append(termsOf(n.Left, negated), termsOf(n.Right, negated)...)
		}
	}
	return []term{{node.String(), negated}}
}

// depth says how far into a change a term looks: at the kind of thing, at its path, or at its content.
func depth(t term) int {
	reads := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(t.source, name) })
	}
	switch {
	case reads("line.", "file.content", "commit.subject", "commit.body"):
		return 2
	case reads("file.path", "file.old_path"):
		return 1
	case reads("file.status", "commit.kind"):
		return 0
	}
	return 2
}
