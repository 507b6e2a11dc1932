package export

import (
	"fmt"
	"slices"

	"github.com/lore/lore/analyzers/pattern"
)

// An sgLanguage describes patterns in one language. A pattern is given as the statements
// that it is a run of, or as its one node.
type sgLanguage interface {
	// start holds for the node at which a pattern of some key begins.
	start(key string, p *pattern.Node) *sgRule
	// items returns a pattern's statements, or its one node.
	items(p *pattern.Node) []*pattern.Node
	// within holds for a node that has something in it that fits a rule.
	within(r *sgRule) *sgRule
	// function holds for the node at which the search of followed_by ends.
	function() *sgRule
	// condition describes the node that a test of one hole, or of the function or the file, holds for.
	condition(c *condition) *sgRule
}

// An sgRelation is a relation with its patterns as trees.
type sgRelation struct {
	key      string
	patterns []*pattern.Node
}

func (r sgRelation) negated() bool {
	return r.key != "inside" && r.key != "has" && r.key != "followed_by"
}

// match describes the node at which a pattern and its relations hold.
func (t *sgTranslator) match(l sgLanguage, p *pattern.Node, relations []sgRelation) *sgRule {
	t.count(p, relations)
	all := []*sgRule{l.start("pattern", p)}
	for _, r := range relations {
		if len(l.items(p)) > 1 && r.key != "inside" && r.key != "not_inside" {
			return t.refuse("it has %q on a run of statements, which is no one node to ast-grep", r.key)
		}
		var choices []*sgRule
		for _, related := range r.patterns {
			choices = append(choices, t.related(l, r.key, related))
		}
		if r.negated() {
			all = append(all, not(or(choices...)))
		} else {
			all = append(all, or(choices...))
		}
	}
	return inOrder(all...) // The pattern binds the holes that the relations use.
}

// count notes how often each hole stands in a pattern and its relations. ast-grep keeps the
// first code that a hole meets, so a hole that has a choice may not be tested again later.
func (t *sgTranslator) count(p *pattern.Node, relations []sgRelation) {
	t.uses, t.runs = uses(p), map[string]string{}
	hasChoice := betweenRuns(p)
	for _, r := range relations {
		var fresh []string
		for _, related := range r.patterns {
			for n := range walk(related) {
				isNamed := (n.Kind == "hole" || isRun(n)) && n.Text != "_"
				switch {
				case !isNamed:
				case slices.Contains(hasChoice, n.Text), isRun(n) && t.uses[n.Text] > 0:
					t.refuse("%q uses $%s again, and ast-grep would try only the first code that it met", r.key, n.Text)
				case t.uses[n.Text] == 0 && !r.negated():
					fresh = append(fresh, n.Text)
				}
				if isNamed {
					t.uses[n.Text]++
				}
			}
		}
		hasChoice = append(hasChoice, fresh...)
	}
}

// betweenRuns lists the holes that have a run on both sides, and so can be placed in more ways than one.
func betweenRuns(p *pattern.Node) []string {
	var names []string
	for n := range walk(p) {
		for i, item := range n.Children {
			if slices.ContainsFunc(n.Children[:i], isRun) && slices.ContainsFunc(n.Children[i+1:], isRun) {
				for name := range uses(item) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// related holds for a node that has a match of a pattern in the direction of a key.
func (t *sgTranslator) related(l sgLanguage, key string, p *pattern.Node) *sgRule {
	items := l.items(p)
	isUse := len(items) == 1 && items[0].Kind == "hole"
	switch key {
	case "followed_by", "not_followed_by":
		found := t.named(key, l.start(key, p))
		later := &sgRule{Precedes: and(toEnd(), or(found, has(toEnd(), found)))}
		return or(later, inside(&sgRule{StopBy: &sgStop{l.function()}}, not(l.function()), later))
	case "has", "lacks":
		if !isUse {
			return l.within(t.named(key, l.start(key, p)))
		}
	default:
		if len(items) > 1 {
			return t.between(l, key, p)
		}
		if !isUse {
			return inside(toEnd(), l.start(key, p))
		}
	}
	return t.refuse("%q is only a hole, and ast-grep would find the very code that bound it", key)
}

// between holds within the statements of a pattern such as "$m.Lock(); $*_; $m.Unlock()".
func (t *sgTranslator) between(l sgLanguage, key string, p *pattern.Node) *sgRule {
	items := l.items(p)
	if len(items) != 3 || isRun(items[0]) || !isRun(items[1]) || isRun(items[2]) {
		return t.refuse("%q is a run of statements, and ast-grep can look within only those of the form `a; $*_; b`", key)
	}
	// Each end is described as the start of a run of statements with nothing after it.
	end := func(n *pattern.Node) *sgRule {
		return t.named(key, l.start(key, &pattern.Node{Kind: "list", Text: n.Text, Children: []*pattern.Node{n, items[1]}}))
	}
	first, last := end(items[0]), end(items[2])
	follows := func(r *sgRule) *sgRule { return &sgRule{Follows: and(toEnd(), r)} }
	precedes := func(r *sgRule) *sgRule { return &sgRule{Precedes: and(toEnd(), r)} }
	// The search for the opening statement goes on until it finds one that is closed after this one.
	self := metavar(fmt.Sprint("$SELF", len(t.utils)))
	opened := follows(inOrder(first, precedes(inOrder(self, precedes(last)))))
	statement := t.named(key, or(inOrder(first, precedes(last)), inOrder(last, follows(first)), inOrder(self, opened, precedes(last))))
	return or(statement, inside(toEnd(), statement))
}
