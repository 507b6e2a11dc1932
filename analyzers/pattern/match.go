package pattern

import (
	"fmt"
	"slices"

	"github.com/lore/lore/analyzers/cond"
)

// maxSteps bounds the search at one place in the code. Several runs in one
// list can be placed in more ways than there is time to try.
const maxSteps = 200_000

// A matcher lays a pattern over code. Each method calls next for every way in
// which its part fits, until next returns true; so a where condition or a
// later part of the pattern can turn down one placing of a run and get another.
type matcher struct {
	names *names
	bound []binding
	steps int
	env   *cond.Env // one for all matches, as it remembers its searches of the file

	// loose is set when the code has more than the pattern spells, such as
	// type arguments, which a fix would drop.
	loose bool
}

// A binding is the code that a hole stands for, or the package that a qualifier met.
type binding struct {
	name  string
	run   bool
	items []*tree

	pkg  *qualifier
	path string // empty if the qualifier met a variable
}

func (m *matcher) reset() { m.bound, m.steps, m.loose = m.bound[:0], 0, false }

func (m *matcher) err() error {
	if m.steps > maxSteps {
		return fmt.Errorf("matching took more than %d steps; use fewer $* holes in one list", maxSteps)
	}
	return nil
}

// at lays a pattern over its spot, and calls accept with the code that each fit covers.
func (m *matcher) at(s spot, accept func(matched []*tree) bool) bool {
	if s.want.kind == listKind {
		return m.prefix(s.want.kids, s.code, func(rest []*tree) bool { return accept(s.code[:len(s.code)-len(rest)]) })
	}
	return m.match(s.want, s.code[0], func() bool { return accept(s.code) })
}

func (m *matcher) match(p, code *tree, next func() bool) bool {
	if m.steps++; m.steps > maxSteps {
		return false
	}
	if p.kind == holeKind {
		return code.fitsHole() && m.bind(p, []*tree{code}, next)
	}
	if p.kind != parenKind {
		code = code.unparen()
	}
	if p.kind == selectorKind && p.kids[0].pkg != nil {
		return m.qualified(p, code, next)
	}
	if !sameHead(p, code) {
		return false
	}
	kids := code.children()
	switch p.kind {
	case identKind:
		return (!p.builtin || !m.names.shadowed(code)) && next()
	case listKind:
		return m.list(p.kids, kids, next)
	case callKind:
		return m.call(p, code, next)
	case importKind: // A path is imported under whatever name.
		if len(p.kids[0].kids) == 0 {
			m.loose = m.loose || len(kids[0].kids) > 0
			return m.match(p.kids[1], kids[1], next)
		}
	case funcKind: // A signature stands for the function, whatever its body.
		if body := len(kids) - 1; len(p.kids[body].kids) == 0 {
			m.loose = true
			return m.list(p.kids[:body], kids[:body], next)
		}
	}
	return m.list(p.kids, kids, next)
}

func (m *matcher) call(p, code *tree, next func() bool) bool {
	fun, want, args := code.kids[0].unparen(), p.kids[1].kids, code.kids[1].kids
	// What is called by name, or from a package, can be indexed only with type arguments.
	callee := p.kids[0]
	inPackage := callee.kind == selectorKind && callee.kids[0].pkg != nil && len(callee.kids[0].pkg.paths) > 0
	if fun.kind == indexKind && (calleeName(callee) != "" || inPackage) && callee.kind != indexKind && !m.names.isVariable(fun.children()[0]) {
		fun, m.loose = fun.children()[0], true
	} else {
		fun = code.kids[0]
	}
	if last := len(want) - 1; last >= 0 && want[last].kind == spreadKind && isRun(want[last].kids[0]) {
		if len(args) == 0 || args[len(args)-1].kind != spreadKind {
			return false
		}
		want = append(slices.Clone(want[:last]), want[last].kids[0])
		args = append(slices.Clone(args[:len(args)-1]), args[len(args)-1].kids[0])
	}
	return m.match(callee, fun, func() bool { return m.list(want, args, next) })
}

// qualified matches pkg.Name, which a dot import leaves as Name.
func (m *matcher) qualified(p, code *tree, next func() bool) bool {
	q, name := p.kids[0].pkg, code
	var path string
	var ok bool
	switch code.kind {
	case selectorKind:
		name = code.children()[1]
		path, ok = m.names.qualifies(q, code.kids[0])
	case identKind:
		path, ok = m.names.dotted(q, code, p.kids[1].isHole())
	}
	return ok && m.with(binding{pkg: q, path: path}, func() bool { return m.match(p.kids[1], name, next) })
}

func (m *matcher) list(ps, code []*tree, next func() bool) bool {
	return m.prefix(ps, code, func(rest []*tree) bool { return len(rest) == 0 && next() })
}

// prefix matches the start of code and passes on the rest. A run takes as
// little as it can, and all that is left when it comes last.
func (m *matcher) prefix(ps, code []*tree, next func(rest []*tree) bool) bool {
	if len(ps) == 0 {
		return next(code)
	}
	if !isRun(ps[0]) {
		return len(code) > 0 && m.match(ps[0], code[0], func() bool { return m.prefix(ps[1:], code[1:], next) })
	}
	n := 0
	if len(ps) == 1 {
		n = len(code)
	}
	for ; n <= len(code) && m.steps <= maxSteps; n++ {
		m.steps++
		if m.bind(ps[0], code[:n], func() bool { return m.prefix(ps[1:], code[n:], next) }) {
			return true
		}
	}
	return false
}

func (m *matcher) bind(hole *tree, items []*tree, next func() bool) bool {
	if hole.text == "_" {
		return next()
	}
	if earlier := m.lookup(hole.text); earlier != nil {
		return equalLists(earlier.items, items) && next()
	}
	return m.with(binding{name: hole.text, run: isRun(hole), items: items}, next)
}

func (m *matcher) with(b binding, next func() bool) bool {
	m.bound = append(m.bound, b)
	if next() {
		return true
	}
	m.bound = m.bound[:len(m.bound)-1]
	return false
}

func (m *matcher) lookup(name string) *binding {
	for i := range m.bound {
		if m.bound[i].name == name {
			return &m.bound[i]
		}
	}
	return nil
}

// calleeName returns the last name in what a call calls, or "" if there is none.
func calleeName(t *tree) string {
	switch t = t.unparen(); t.kind {
	case identKind:
		return t.text
	case selectorKind:
		return calleeName(t.children()[1])
	case indexKind:
		return calleeName(t.children()[0])
	}
	return ""
}
