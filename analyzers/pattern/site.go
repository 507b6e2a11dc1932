package pattern

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// A site is one way to delimit a difference between two versions of some code.
type site struct {
	edit          int
	before, after []*tree
	hasAfter      bool // false if it is known only that the code went
	reach         reach
}

// reach ranks the ways to delimit a difference, the likeliest first.
type reach int

const (
	exact     reach = iota // the smallest code that holds all of it
	wider                  // with what is around it
	widest                 // and what is around that
	partial                // one of several things that changed together
	vanishing              // a call that went, whatever took its place
)

// maxSites bounds what one edit adds to the search.
const maxSites = 60

// A role is what an identifier in an example is, as far as its syntax tells.
type role uint8

const (
	fixedRole    role = iota // a function, type, field, constant or builtin
	variableRole             // a name that the convention cannot depend on
	receiverRole             // the undeclared x of x.Name: a variable, or a package that is not known
	packageRole
)

// read returns a fragment's code with each identifier's role, and each package under its own name.
func read(f Fragment, focus string) (items []*tree) {
	for _, p := range f.pieces() {
		n := namesOf(p.File)
		for _, item := range p.items {
			assignRoles(n, item, variableRole)
			item.walk(func(t *tree) bool {
				t.focused = focus == "" || t.kind != listKind && t.pos().IsValid() && touches(p.File, t, focus)
				return true
			})
		}
		items = append(items, p.items...)
	}
	return items
}

// touches reports whether a node shares a line with the focus.
func touches(file *source.File, t *tree, focus string) bool {
	start, end := file.Offset(t.pos()), file.Offset(t.end())
	for start > 0 && file.Content[start-1] != '\n' {
		start--
	}
	for end < len(file.Content) && file.Content[end] != '\n' {
		end++
	}
	for line := range strings.Lines(string(file.Content[start:max(start, end)])) {
		if line = strings.TrimSpace(line); len(line) > 1 && strings.Contains(focus, line) {
			return true
		}
	}
	return false
}

// assignRoles gives the identifiers in t the role that their place suggests.
func assignRoles(n *names, t *tree, suggested role) {
	if t.kind == identKind {
		id := t.src.(*ast.Ident)
		local := n.Local(id.Name, id.Pos()) != nil
		switch path := n.imports[id.Name]; {
		case suggested == fixedRole, id.Name == "_":
		case local:
			t.role = variableRole
		case suggested == receiverRole && path != "":
			t.role, t.pkg = packageRole, &qualifier{paths: []string{path}}
			if name := source.PackageName(path); token.IsIdentifier(name) {
				t.text = name
			}
		case types.Universe.Lookup(id.Name) == nil && (suggested == receiverRole || !id.IsExported()):
			t.role = suggested
		}
		return
	}
	for i, kid := range t.children() {
		next := variableRole
		switch k := t.kind; {
		case k == selectorKind && i == 0:
			next = receiverRole
		case k == listKind, k == unaryKind, k == parenKind:
			next = min(suggested, variableRole)
		case k == selectorKind, k == arrayKind, k == mapKind, k == chanKind, k == ellipsisKind, k == funcTypeKind, k == typeSpecKind,
			i == 0 && (k == callKind || k == compositeKind || k == keyValueKind),
			i == 1 && (k == assertKind || k == fieldKind || k == valueSpecKind || k == funcKind), i == 4:
			next = fixedRole
		}
		assignRoles(n, kid, next)
	}
}

// A differ finds the sites of one edit.
type differ struct {
	edit  int
	sites []site
}

func sitesOf(index int, e Edit) []site {
	before, after := read(e.Before, e.Focus), read(e.After, "")
	d := &differ{edit: index}
	d.lists(before, after, true, true)
	kept := map[string]bool{}
	list(after...).walk(func(t *tree) bool { kept[callee(t)] = true; return true })
	list(before...).walk(func(t *tree) bool {
		if name := callee(t); name != "" && !kept[name] && t.focused {
			d.sites = append(d.sites, site{edit: index, before: []*tree{t}, reach: vanishing})
		}
		return true
	})
	slices.SortStableFunc(d.sites, func(a, b site) int { return int(a.reach - b.reach) })
	return d.sites[:min(len(d.sites), maxSites)]
}

// callee names what a call calls, with its package: fmt.Println, or .Close for a method.
func callee(t *tree) string {
	if t.kind != callKind {
		return ""
	}
	fun := t.children()[0].unparen()
	if fun.kind != selectorKind {
		return calleeName(fun)
	}
	if x := fun.children()[0]; x.role == packageRole {
		return x.text + "." + calleeName(fun)
	}
	return "." + calleeName(fun)
}

func (d *differ) add(before, after []*tree, r reach, alone bool) {
	if !alone {
		r = partial
	}
	if len(before) > 0 && len(before) <= 12 && slices.ContainsFunc(before, func(t *tree) bool { return t.focused }) {
		d.sites = append(d.sites, site{d.edit, before, after, true, r})
	}
}

// nodes compares two nodes that differ. It returns how many sites now hold the
// whole of that difference. Alone says that nothing changed along with it.
func (d *differ) nodes(before, after *tree, alone bool) int {
	held := 0
	if sameHead(before, after) && len(before.children()) == len(after.children()) {
		var changed []int
		for i, kid := range before.kids {
			if !equal(kid, after.kids[i]) {
				changed = append(changed, i)
			}
		}
		for _, i := range changed {
			b, a, only := before.kids[i], after.kids[i], len(changed) == 1
			// A function's signature and its body change for their own reasons.
			apart := alone && (only || before.kind == funcKind)
			inner := 0
			switch {
			case b.kind == listKind:
				inner = d.lists(b.kids, a.kids, before.kind == blockKind || before.kind == caseKind && i == 1, apart)
			case before.kind == callKind && b.kind == selectorKind && sameHead(b, a) && equal(b.children()[1], a.children()[1]):
				inner = d.nodes(b.kids[0], a.kids[0], apart)
			case before.kind != callKind: // What is called is not apart from its arguments.
				inner = d.nodes(b, a, apart)
			}
			if only {
				held = inner
			}
		}
	}
	switch before.kind {
	case identKind, literalKind, blockKind, spreadKind, rangeKind, fieldKind, valueSpecKind, typeSpecKind, emptyKind, parenKind, funcKind:
		return held
	}
	if reach(held) <= widest {
		d.add([]*tree{before}, []*tree{after}, reach(held), alone)
	}
	return held + 1
}

// lists compares two lists; in one of statements, each run that changed is a site.
func (d *differ) lists(before, after []*tree, statements, alone bool) (held int) {
	gaps := align(before, after)
	for _, g := range gaps {
		b, a := before[g.from:g.to], after[g.afterFrom:g.afterTo]
		held = 0
		if len(b) == 1 && len(a) == 1 {
			held = d.nodes(b[0], a[0], alone && (statements || len(gaps) == 1))
		} else {
			d.similar(b, a, alone && statements && (len(b) > 0 && b[0].kind == funcKind))
			if statements && len(b) > 0 {
				d.add(b, a, exact, alone)
				held = 1
			}
		}
		if !statements || reach(held) > widest {
			continue
		}
		if g.from > 0 {
			d.add(before[g.from-1:g.to], after[g.afterFrom-1:g.afterTo], max(reach(held), wider), alone)
		}
		if g.to < len(before) {
			d.add(before[g.from:g.to+1], after[g.afterFrom:g.afterTo+1], max(reach(held), wider), alone)
		}
	}
	if len(gaps) == 1 {
		return held
	}
	// Something moved, as an Unlock does that becomes deferred.
	if statements && len(gaps) == 2 && (gaps[0].from == gaps[0].to || gaps[1].from == gaps[1].to) {
		first, last := gaps[0], gaps[1]
		if first.from == first.to && first.from > 0 {
			first.from, first.afterFrom = first.from-1, first.afterFrom-1
		}
		for i, s := range d.sites {
			if len(s.after) == 0 && last.from < last.to && s.before[0] == before[last.from] {
				d.sites[i].reach = partial
			}
		}
		d.add(before[first.from:last.to], after[first.afterFrom:last.afterTo], exact, alone)
	}
	return 0
}

// similar pairs each node with the next one of its shape.
func (d *differ) similar(before, after []*tree, alone bool) {
	inStep := len(before) == len(after)
	for _, b := range before {
		if i := slices.IndexFunc(after, func(a *tree) bool { return inStep || sameHead(b, a) }); i >= 0 {
			if !equal(b, after[i]) {
				d.nodes(b, after[i], alone)
			}
			after = after[i+1:]
		}
	}
}

// A gap is a stretch in which two lists differ.
type gap struct{ from, to, afterFrom, afterTo int }

// align returns the gaps in a longest common subsequence.
func align(before, after []*tree) []gap {
	if len(before)*len(after) > 250_000 {
		return nil
	}
	common := make([][]int, len(before)+1)
	for i := len(before); i >= 0; i-- {
		common[i] = make([]int, len(after)+1)
		for j := len(after) - 1; j >= 0 && i < len(before); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); equal(before[i], after[j]) {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	var gaps []gap
	for i, j := 0, 0; i < len(before) || j < len(after); i, j = i+1, j+1 {
		g := gap{from: i, afterFrom: j}
		for (i < len(before) || j < len(after)) && (i == len(before) || j == len(after) || !equal(before[i], after[j])) {
			if j == len(after) || i < len(before) && common[i+1][j] >= common[i][j+1] {
				i++
			} else {
				j++
			}
		}
		if g.to, g.afterTo = i, j; g.to > g.from || g.afterTo > g.afterFrom {
			gaps = append(gaps, g)
		}
		if i == len(before) && j == len(after) {
			break
		}
	}
	return gaps
}
