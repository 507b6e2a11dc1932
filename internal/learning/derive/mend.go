package derive

import (
	"slices"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A mend is an edit to code, as the steps that turn one tree into the other.
type mend struct {
	*touch
	old, now *code
	roots    []*node // the statements that were objected to
	written  []*node // what stands in their place
	steps    []step
	became   map[*node]*node
	touched  map[*node]bool // the tokens that the steps took away
}

// A step replaces a node. With no old it adds one to parent, and with no now it removes one.
type step struct {
	old, now *node
	parent   *node // in the old tree; nil among the roots
	previous *node // the old sibling before an addition
}

// maxRewritten is the length, in lines, of the longest hunk that is taken to be about the one comment.
const maxRewritten = 12

// newMend returns nil if the text before the edit does not parse.
func newMend(t *touch, language lang.Language) *mend {
	m := &mend{touch: t, old: parse(language, t.Before, t.Whole), became: map[*node]*node{}, touched: map[*node]bool{}}
	if m.old == nil || len(t.objected) == 0 {
		return nil
	}
	first, last := 1, len(t.before)
	if t.Start > 0 {
		first, last = t.objected[0].number, t.objected[len(t.objected)-1].number
	}
	m.roots = m.old.statements(first, last)
	if t.Unknown || len(t.gone)+len(t.came) == 0 {
		return m
	}
	if len(t.after) > 0 {
		if m.now = parse(language, t.After, t.Whole); m.now == nil {
			return m
		}
		m.written = m.writtenStatements()
	}
	m.compareLists(m.roots, m.written, nil)
	if t.Start > 0 {
		// A comment on a signature is not about the edits in the function's body.
		from, to := m.old.lineStart(max(first-1, 1)), m.old.lineStart(last+2)
		m.steps = slices.DeleteFunc(m.steps, func(s step) bool {
			at := s.place()
			return at != nil && (at.End < from || at.Start >= to)
		})
	}
	for _, s := range m.steps {
		m.markTouched(s)
	}
	return m
}

func (s step) place() *node {
	switch {
	case s.old != nil:
		return s.old
	case s.previous != nil:
		return s.previous
	}
	return s.parent
}

func (m *mend) writtenStatements() []*node {
	if m.Start == 0 {
		return m.now.statements(1, len(m.after))
	}
	var numbers []int
	for _, l := range m.objected {
		if l.became != nil {
			numbers = append(numbers, l.became.number)
		} else if !l.changed {
			numbers = append(numbers, l.movedTo)
		}
	}
	if len(m.came) > 0 && len(m.came) <= maxRewritten && (len(numbers) == 0 || len(m.gone) <= len(m.objected)) {
		numbers = append(numbers, m.came[0].number, m.came[len(m.came)-1].number)
	}
	if len(numbers) == 0 {
		return nil
	}
	return m.now.statements(slices.Min(numbers), slices.Max(numbers))
}

// maxSiblings bounds the lists that are compared item by item.
const maxSiblings = 200

func (m *mend) compare(old, now *node) {
	m.became[old] = now
	switch {
	case m.old.Normal(old) == m.now.Normal(now):
	case old.Kind != now.Kind || isLeaf(old) || len(old.Children)+len(now.Children) > maxSiblings:
		m.steps = append(m.steps, step{old: old, now: now, parent: old.Parent})
	default:
		m.compareLists(childrenOf(old), childrenOf(now), old)
	}
}

// compareLists pairs the items that are the same, and then what lies between them.
func (m *mend) compareLists(old, now []*node, parent *node) {
	partners := append(align(normals(m.old, old), normals(m.now, now)), len(now))
	from, next := 0, 0
	var previous *node
	for i, j := range partners {
		if j < 0 {
			continue
		}
		m.compareRuns(old[from:i], now[next:j], parent, previous)
		if i < len(old) {
			m.became[old[i]], previous = now[j], old[i]
		}
		from, next = i+1, j+1
	}
}

func (m *mend) compareRuns(old, now []*node, parent, previous *node) {
	if len(old) == 1 && len(now) == 1 {
		m.compare(old[0], now[0])
		return
	}
	kinds := func(nodes []*node) (kinds []string) {
		for _, n := range nodes {
			kinds = append(kinds, n.Kind)
		}
		return kinds
	}
	partners := align(kinds(old), kinds(now))
	for i, j := range partners {
		if j < 0 {
			m.steps = append(m.steps, step{old: old[i], parent: parent})
		} else {
			m.compare(old[i], now[j])
		}
	}
	for j, n := range now {
		if i := slices.Index(partners, j); i >= 0 {
			previous = old[i]
		} else {
			m.steps = append(m.steps, step{now: n, parent: parent, previous: previous})
		}
	}
}

func normals(c *code, nodes []*node) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = c.Normal(n)
	}
	return texts
}

// markTouched marks the tokens of a step's old node that neither its new node, nor what was added beside it, has.
func (m *mend) markTouched(s step) {
	kept := map[string]int{}
	for _, other := range m.steps {
		if other == s || s.now == nil && other.old == nil && other.parent == s.parent {
			for _, leaf := range leavesOf(other.now) {
				kept[m.now.Normal(leaf)]++
			}
		}
	}
	for _, leaf := range leavesOf(s.old) {
		text := m.old.Normal(leaf)
		if kept[text] == 0 {
			m.touched[leaf] = true
		} else {
			kept[text]--
		}
	}
}

// leaves returns the tokens that were objected to. Of a long statement, those are the ones near the comment.
func (m *mend) leaves() []*node {
	var leaves []*node
	for _, root := range m.roots {
		leaves = append(leaves, leavesOf(root)...)
	}
	if m.Start == 0 {
		return leaves
	}
	from, to := m.old.lineStart(m.objected[0].number), m.old.lineStart(m.objected[len(m.objected)-1].number+1)
	return slices.DeleteFunc(leaves, func(n *node) bool {
		inBody := slices.ContainsFunc(m.roots, func(root *node) bool {
			return within(n, root) && n.Above(syntax.Block) != nil && within(n.Above(syntax.Block), root)
		})
		return inBody && (n.End <= from || n.Start >= to)
	})
}

// added returns the tokens that the edit wrote.
func (m *mend) added() []*node {
	var leaves []*node
	for _, s := range m.steps {
		leaves = append(leaves, leavesOf(s.now)...)
	}
	return leaves
}
