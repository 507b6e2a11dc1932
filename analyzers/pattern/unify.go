package pattern

import (
	"cmp"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/analyzers/cond"
)

// A unifier anti-unifies sites: it keeps what they share and puts a hole where
// they differ, the same hole wherever they differ in the same way. It works on
// columns, which hold the corresponding node of each site.
type unifier struct {
	sites []site

	// loose also makes a hole of what every edit carried over untouched, since
	// the edit cannot have been about that.
	loose bool

	// thin keeps a name that every site has after all, where the rest is too little to go by.
	thin bool

	slots   []*slot
	imports map[string]string
	unbound bool // the afters need something that the befores do not have
}

// A slot is a hole with what each site has there.
type slot struct {
	name   string
	run    bool
	values [][]*tree
	member bool // it stands for the name of a package, function, method or field
	inFix  bool
}

// place says where a column stands, which decides how freely it may become a hole.
type place uint8

const (
	inner place = iota
	root
	called
	member
)

func (u *unifier) before(column []*tree, at place) *tree {
	first := column[0]
	if s := u.find(singles(column), false); s != nil && at != root {
		return s.hole()
	}
	alike := all(column, func(t *tree) bool { return sameHead(first, t) && samePackage(first, t) })
	variable := all(column, func(t *tree) bool { return t.role == variableRole || t.isFiller() })
	if !alike || variable || at == inner && u.loose && u.incidental(column) || u.strayCalls(column) {
		if !all(column, (*tree).fitsHole) {
			return u.hole(singles(column), true, false)
		}
		return u.hole(singles(column), false, at == member || at == called && !variable || all(column, func(t *tree) bool { return t.role == packageRole }))
	}
	t := u.copyHead(first)
	for i, kid := range first.children() {
		if kid.kind == listKind {
			t.kids = append(t.kids, u.beforeList(lists(column, i), first, i, false))
			continue
		}
		next := inner
		switch {
		case first.kind == callKind:
			next = called
		case first.kind == selectorKind && i == 1:
			next = member
		case first.kind == selectorKind && kid.role == receiverRole, kid.kind == blockKind, kid.kind == funcTypeKind:
			next = root
		}
		t.kids = append(t.kids, u.before(kids(column, i), next))
	}
	return t
}

func samePackage(a, b *tree) bool {
	return a.pkg == nil || b.pkg == nil || slices.Equal(a.pkg.paths, b.pkg.paths)
}

func (u *unifier) copyHead(t *tree) *tree {
	if t.role == packageRole {
		u.imports[t.text] = t.pkg.paths[0]
	}
	return &tree{kind: t.kind, text: t.text, role: t.role}
}

// incidental reports whether a column is a value that the edits merely passed along.
func (u *unifier) incidental(column []*tree) bool {
	if u.thin && sharesName(column) {
		return false
	}
	switch first := column[0]; first.kind {
	case identKind, literalKind:
		if first.role == packageRole || slices.Contains([]string{"_", "nil", "true", "false", "0", `""`}, first.text) {
			return false
		}
	case selectorKind, indexKind:
	case callKind, binaryKind, unaryKind, compositeKind, funcLitKind, sliceKind:
		// err != nil belongs with the err := f() before it.
		declared := declaredNames(list(u.sites[0].before...))
		if first.kind != funcLitKind && contains(first, func(t *tree) bool { return t.kind == identKind && declared[t.text] }) {
			return false
		}
	default:
		return false
	}
	return u.carried(column)
}

// sharesName reports whether a column calls one function, or names one thing that is not a variable.
func sharesName(column []*tree) bool {
	first := column[0]
	switch first.kind {
	case callKind:
		return callee(first) != "" && all(column, func(t *tree) bool { return callee(t) == callee(first) })
	case identKind, selectorKind:
		return (first.kind == identKind || first.children()[0].role == packageRole) && all(column, func(t *tree) bool { return equal(t, first) })
	}
	return false
}

// strayCalls reports whether a column is calls of different functions that the edits left as they were.
func (u *unifier) strayCalls(column []*tree) bool {
	return column[0].kind == callKind && !sharesName(column) && u.carried(column)
}

// carried reports whether each site's after has that site's node as it was.
func (u *unifier) carried(column []*tree) bool {
	for i, t := range column {
		if !contains(list(u.sites[i].after...), func(other *tree) bool { return equal(t, other) }) {
			return false
		}
	}
	return true
}

// beforeList keeps what the lists begin and end with, and makes a run of the rest.
func (u *unifier) beforeList(columns [][]*tree, parent *tree, index int, isRoot bool) *tree {
	shortest := len(slices.MinFunc(columns, func(a, b []*tree) int { return len(a) - len(b) }))
	even := all(columns, func(items []*tree) bool { return len(items) == shortest })
	statements := isRoot || parent.kind == blockKind || parent.kind == caseKind && index == 1
	if u.loose && !isRoot && parent.kind == callKind && u.passedOn(columns, parent) {
		return list(u.hole(columns, true, false))
	}
	keep := func(column []*tree, edge bool) bool {
		switch {
		case slices.ContainsFunc(column, (*tree).isFiller) && (statements || parent.kind != ifKind):
			return false
		case statements:
			return all(column, func(t *tree) bool { return sameHead(column[0], t) }) && (edge || !u.loose || !u.carried(column))
		}
		return even || !u.loose || all(column, func(t *tree) bool { return equal(column[0], t) })
	}
	at := inner
	if statements {
		at = root
	}
	head, tail := 0, 0
	for head < shortest && keep(nth(columns, head), isRoot && (head == 0 || even && head == shortest-1)) {
		head++
	}
	for head+tail < shortest && keep(nth(columns, -1-tail), isRoot && tail == 0) {
		tail++
	}
	out := list()
	for i := range head {
		out.kids = append(out.kids, u.before(nth(columns, i), at))
	}
	if !even || head+tail < shortest {
		middle := make([][]*tree, len(columns))
		for i, items := range columns {
			middle[i] = items[head : len(items)-tail]
		}
		out.kids = append(out.kids, u.hole(middle, true, false))
	}
	for i := tail; i > 0; i-- {
		out.kids = append(out.kids, u.before(nth(columns, -i), at))
	}
	return out
}

// passedOn reports whether a call's arguments went as they were to another
// call, or went away with it, so that their number does not matter. A lone
// argument may be the point, as in fmt.Errorf("text") for errors.New("text").
func (u *unifier) passedOn(columns [][]*tree, call *tree) bool {
	name := calleeName(call.kids[0])
	for i, args := range columns {
		if len(u.sites[i].after) == 0 && len(u.sites[i].before) == 1 {
			continue
		}
		if len(args) == 0 || !contains(list(u.sites[i].after...), func(t *tree) bool {
			if t.kind != callKind {
				return false
			}
			other, got := calleeName(t.children()[0]), t.kids[1].kids
			variadic := len(args) > 1 || name == other && strings.Contains(name, "Print") || strings.HasSuffix(name, "f") && strings.HasSuffix(other, "f")
			return variadic && len(got) >= len(args) && equalLists(got[len(got)-len(args):], args)
		}) {
			return false
		}
	}
	return slices.ContainsFunc(columns, func(args []*tree) bool { return len(args) > 0 })
}

// after writes a column in terms of the holes that the befores have.
func (u *unifier) after(column []*tree) *tree {
	first := column[0]
	if s := u.find(singles(column), false); s != nil {
		s.inFix = true
		return s.hole()
	}
	if !all(column, func(t *tree) bool { return sameHead(first, t) && samePackage(first, t) && !t.isFiller() }) || first.role == variableRole {
		u.unbound = true
		return first
	}
	t := u.copyHead(first)
	for i, kid := range first.children() {
		switch {
		case kid.kind == listKind:
			t.kids = append(t.kids, u.afterList(lists(column, i)))
		case first.kind == selectorKind && i == 0 && kid.role == variableRole && u.find(singles(kids(column, 0)), false) == nil &&
			all(kids(column, 0), func(x *tree) bool { return equal(x, kid) }):
			t.kids = append(t.kids, u.copyHead(kid)) // the t of t.Context(), which the fix looks for
		default:
			t.kids = append(t.kids, u.after(kids(column, i)))
		}
	}
	return t
}

func (u *unifier) afterList(columns [][]*tree) *tree {
	columns, out := slices.Clone(columns), list()
	for slices.ContainsFunc(columns, func(items []*tree) bool { return len(items) > 0 }) {
		taken := slices.IndexFunc(u.slots, func(s *slot) bool { return s.run && s.begins(columns) })
		switch {
		case taken >= 0:
			u.slots[taken].inFix = true
			out.kids = append(out.kids, u.slots[taken].hole())
		case all(columns, func(items []*tree) bool { return len(items) > 0 }):
			out.kids = append(out.kids, u.after(nth(columns, 0)))
		default:
			u.unbound = true
			return out
		}
		for i := range columns {
			n := 1
			if taken >= 0 {
				n = len(u.slots[taken].values[i])
			}
			columns[i] = columns[i][n:]
		}
	}
	return out
}

func (s *slot) begins(columns [][]*tree) bool {
	for i, items := range s.values {
		if len(columns[i]) < len(items) || !equalLists(columns[i][:len(items)], items) {
			return false
		}
	}
	return slices.ContainsFunc(s.values, func(items []*tree) bool { return len(items) > 0 })
}

func (s *slot) hole() *tree {
	if s.run {
		return &tree{kind: runKind, text: s.name}
	}
	return &tree{kind: holeKind, text: s.name}
}

func (u *unifier) find(values [][]*tree, run bool) *slot {
	for _, s := range u.slots {
		if s.run == run && slices.EqualFunc(s.values, values, equalLists) && (len(values[0]) == 0 || !values[0][0].isFiller()) {
			return s
		}
	}
	return nil
}

func (u *unifier) hole(values [][]*tree, run, isMember bool) *tree {
	s := u.find(values, run)
	if s == nil {
		s = &slot{name: u.newName(values, run, isMember), run: run, values: values, member: isMember}
		u.slots = append(u.slots, s)
	}
	return s.hole()
}

// newName takes the examples' own name for a variable if they agree on one.
func (u *unifier) newName(values [][]*tree, run, isMember bool) string {
	names := []string{"x", "y", "z", "u", "v", "w"}
	switch {
	case run && slices.ContainsFunc(values, func(items []*tree) bool { return slices.ContainsFunc(items, isStatement) }):
		names = []string{"body", "rest"}
	case run:
		names = []string{"args", "rest"}
	case isMember && values[0][0].role == packageRole:
		names = []string{"pkg"}
	case isMember:
		names = []string{"name"}
	case values[0][0].role != fixedRole && all(values, func(items []*tree) bool { return equal(items[0], values[0][0]) }):
		names = slices.Insert(names, 0, values[0][0].text)
	}
	for n := 1; ; n++ {
		for _, name := range names {
			if n > 1 {
				name += strconv.Itoa(n)
			}
			plain := token.IsIdentifier(name) && strings.TrimFunc(name, isNamePart) == "" && !cond.Reserved(name)
			if plain && !slices.ContainsFunc(u.slots, func(s *slot) bool { return s.name == name }) {
				return name
			}
		}
	}
}

func isStatement(t *tree) bool { return t.kind >= assignKind }

// texts returns the different things that a slot stands for, in order.
func (s *slot) texts() []string {
	var texts []string
	for _, items := range s.values {
		texts = append(texts, printer{}.commas(list(items...)))
	}
	slices.SortFunc(texts, cmp.Compare)
	return slices.Compact(texts)
}

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func contains(t *tree, ok func(*tree) bool) (found bool) {
	t.walk(func(t *tree) bool {
		found = found || ok(t)
		return !found
	})
	return found
}

func mapped[A, B any](items []A, f func(A) B) []B {
	out := make([]B, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

func singles(column []*tree) [][]*tree {
	return mapped(column, func(t *tree) []*tree { return []*tree{t} })
}

func kids(column []*tree, i int) []*tree {
	return mapped(column, func(t *tree) *tree { return t.children()[i] })
}

func lists(column []*tree, i int) [][]*tree {
	return mapped(column, func(t *tree) []*tree { return t.children()[i].kids })
}

// nth counts from the end if i is negative.
func nth(columns [][]*tree, i int) []*tree {
	return mapped(columns, func(items []*tree) *tree { return items[(i+len(items))%len(items)] })
}
