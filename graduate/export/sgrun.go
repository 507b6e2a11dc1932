package export

import (
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
)

// No rule of ast-grep's can name several nodes, so a run that recurs is bound by
// one of its own patterns. Those never backtrack: the run must end its list.

// An sgList is a kind of list in which a run can be bound.
type sgList struct {
	items     string // runs are compared node by node, so they must hold the same
	context   string // with ITEMS where the list goes
	separator string
	selector  string
}

var (
	argumentList  = sgList{"values", "var _ = f(ITEMS)", ", ", "argument_list"}
	valueList     = sgList{"values", "func _() { return ITEMS }", ", ", "expression_list"}
	elementList   = sgList{"elements", "var _ = T{ITEMS}", ", ", "literal_value"}
	statementList = sgList{"statements", "func _() {\nITEMS\n}", "\n", "statement_list"}
	parameterList = sgList{"parameters", "func _(ITEMS) {}", ", ", "parameter_list"}
)

// boundList is list for a place where the last item may be a run that recurs.
func (t *sgTranslator) boundList(kind sgList, items []*pattern.Node, item func(*pattern.Node) *sgRule) *sgRule {
	last := len(items) - 1
	if last < 0 || !t.recurs(items[last]) || slices.ContainsFunc(items[:last], isRun) {
		return t.list(items, item)
	}
	name := items[last].Text
	whole := kind == valueList && last == 0 // The grammar would take a lone $$$ for the list itself.
	if whole {
		kind.items = "whole lists"
	}
	if other := t.runs[name]; other != "" && other != kind.items {
		return t.refuse("ast-grep cannot compare the %s in $*%s with %s", other, name, kind.items)
	}
	t.runs[name] = kind.items
	if whole {
		return metavar(variable("$", name))
	}
	shape := strings.Repeat("$_"+kind.separator, last) + variable("$$$", name)
	bound := &sgRule{Pattern: &sgSource{strings.Replace(kind.context, "ITEMS", shape, 1), kind.selector}}
	return and(t.list(append(items[:last:last], &pattern.Node{Kind: "run", Text: "_"}), item), bound)
}

// boundHolder is holder for such a list.
func (t *sgTranslator) boundHolder(kind sgList, items *pattern.Node, item func(*pattern.Node) *sgRule) *sgRule {
	if !slices.ContainsFunc(items.Children, t.recurs) {
		return t.holder(is(kind.selector), items, item)
	}
	return has(is(kind.selector), t.boundList(kind, items.Children, item))
}

func (t *sgTranslator) recurs(n *pattern.Node) bool { return isRun(n) && t.uses[n.Text] > 1 }

// maxRecurring bounds the runs that recur, each of which doubles a rule.
const maxRecurring = 3

// withEmptyRuns returns a pattern with each choice of its recurring runs left
// out, since ast-grep has nothing to bind where a run is empty.
func (t *sgTranslator) withEmptyRuns(root *pattern.Node) []*pattern.Node {
	var names []string
	for n := range walk(root) {
		if t.recurs(n) && !slices.Contains(names, n.Text) {
			names = append(names, n.Text)
		}
	}
	if len(names) > maxRecurring {
		t.refuse("it has more than %d runs that recur", maxRecurring)
		return nil
	}
	all := []*pattern.Node{root}
	for _, name := range names {
		for _, n := range all {
			all = append(all, without(n, name))
		}
	}
	return all
}

func without(n *pattern.Node, run string) *pattern.Node {
	shorter := *n
	shorter.Children = nil
	for _, child := range n.Children {
		if n.Kind != "list" || !isRun(child) || child.Text != run {
			shorter.Children = append(shorter.Children, without(child, run))
		}
	}
	return &shorter
}

// once refuses a run that recurs, in a place where it cannot be bound.
func (t *sgTranslator) once(n *pattern.Node) {
	if t.recurs(n) {
		t.refuse("$*%s recurs, and ast-grep can compare a run only where it ends a list of arguments, elements, values, statements or parameters", n.Text)
	}
}
