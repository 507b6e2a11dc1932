package export

import (
	"slices"

	"github.com/lore/lore/analyzers/pattern"
)

// list holds for a node whose children, comments aside, fit the items.
func (t *sgTranslator) list(items []*pattern.Node, item func(*pattern.Node) *sgRule) *sgRule {
	return t.listOf(anyNode(), items, item)
}

// listOf is list for those children that member holds for.
func (t *sgTranslator) listOf(member *sgRule, items []*pattern.Node, item func(*pattern.Node) *sgRule) *sgRule {
	if len(items) == 0 {
		return not(has(member))
	}
	first := t.chain(member, items, item, &sgRule{NthChild: &sgPlace{Position: 1, Reverse: true, OfRule: member}})
	switch {
	case first == nil:
		return nil
	case items[0].Kind == "run":
		return has(first)
	}
	return has(&sgRule{NthChild: &sgPlace{Position: 1, OfRule: member}}, first)
}

// chain holds for the node that fits the first item other than a run, if its
// siblings fit the rest. last is asked of the last item.
func (t *sgTranslator) chain(member *sgRule, items []*pattern.Node, item func(*pattern.Node) *sgRule, last *sgRule) *sgRule {
	if len(items) == 0 {
		return nil
	}
	if items[0].Kind == "run" {
		t.once(items[0])
		return t.chain(member, items[1:], item, last)
	}
	head := and(member, item(items[0]))
	if len(items) == 1 {
		return and(last, head)
	}
	next, stop := t.chain(member, items[1:], item, last), &sgStop{member}
	if next == nil {
		return head
	}
	if items[1].Kind == "run" {
		stop = &sgStop{}
	}
	return and(head, &sgRule{Precedes: and(&sgRule{StopBy: stop}, next)})
}

// holder is list for a container that the grammar leaves out when it is empty.
func (t *sgTranslator) holder(container *sgRule, items *pattern.Node, item func(*pattern.Node) *sgRule) *sgRule {
	if len(items.Children) == 0 {
		return not(has(container))
	}
	if fits := t.list(items.Children, item); fits != nil {
		return has(container, fits)
	}
	return nil
}

// optional holds for a node whose field, present or not, fits a list of at most one.
func (t *sgTranslator) optional(items *pattern.Node, field string) *sgRule {
	return t.slots(items, nil, []string{field})
}

// slots holds for a node that has just the fields of one of the layouts, the
// last of which has them all, and whose fields fit the items in order.
func (t *sgTranslator) slots(items *pattern.Node, layouts ...[]string) *sgRule {
	for _, item := range items.Children {
		t.once(item)
	}
	if onlyRuns(items.Children) {
		return nil
	}
	var choices []*sgRule
	for _, layout := range layouts {
		for _, placed := range placings(items.Children, len(layout)) {
			var parts []*sgRule
			for _, field := range layouts[len(layouts)-1] {
				switch i := slices.Index(layout, field); {
				case i < 0 || placed[i].Kind == "empty":
					parts = append(parts, not(child(field)))
				case placed[i].Kind != "run":
					parts = append(parts, child(field, t.place(field, placed[i])))
				}
			}
			choices = append(choices, and(parts...))
		}
	}
	return or(choices...)
}

func (t *sgTranslator) place(field string, n *pattern.Node) *sgRule {
	if field == "initializer" || field == "update" {
		return t.step(n)
	}
	return t.operand(n)
}

// placings lists the ways to lay items over n places. A run stands in each place that it covers.
func placings(items []*pattern.Node, n int) [][]*pattern.Node {
	if len(items) == 0 {
		return make([][]*pattern.Node, max(1-n, 0))
	}
	least, most := 1, min(1, n)
	if items[0].Kind == "run" {
		least, most = 0, n
	}
	var all [][]*pattern.Node
	for taken := least; taken <= most; taken++ {
		for _, rest := range placings(items[1:], n-taken) {
			all = append(all, append(slices.Repeat(items[:1], taken), rest...))
		}
	}
	return all
}
