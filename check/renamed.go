package check

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// A usage counts how some code uses each name, by the words on either side of it.
type usage map[string]map[[2]string]int

// add counts some names among some of a side's tokens, other than those within the given findings, which are in order.
func (u usage) add(s *side, from, to int, names wordSet, except []*trace) {
	for i := from; i < to; i++ {
		t := s.tokens()[i]
		for len(except) > 0 && except[0].end <= t.Offset {
			except = except[1:]
		}
		if !names[t.Text] || !isName(t.Text) || len(except) > 0 && except[0].start <= t.Offset {
			continue
		}
		if u[t.Text] == nil {
			u[t.Text] = map[[2]string]int{}
		}
		u[t.Text][[2]string{masked(s.text(i - 1)), masked(s.text(i + 1))}]++
	}
}

// replaced reports whether one name gave way to another between the same neighbours, as in "func f(a int" and "func f(b int".
func replaced(before, after usage, was, is string) bool {
	for neighbours, n := range before[was] {
		if n > after[was][neighbours] && after[is][neighbours] > before[is][neighbours] {
			return true
		}
	}
	return false
}

// renamings decides, for one convention, whether two findings differ only in names that the change renamed.
//
// The proof of a renaming lies outside the findings. If print(a) becomes print(b)
// and nothing else has changed, the author has printed something else.
type renamings struct {
	*matcher
	convention *convention
	traces     map[*side][]*trace
	words      wordSet // those of the traces; no other is asked about
	around     map[scope]usage
	change     [2]usage // of all the changed files, at base and at head
}

type scope struct {
	side  *side
	start int
}

// alike reports whether two findings of one shape are the same but for renamings.
func (n *renamings) alike(old, x *trace) bool {
	for i, was := range old.words {
		if is := x.words[i]; was != is && !n.renamed(old, x, i) {
			return false
		}
	}
	return true
}

func (n *renamings) renamed(old, x *trace, i int) bool {
	was, is := old.words[i], x.words[i]
	lone := len(x.words) == 1
	switch {
	case n.convention.judgesNames(), lone && n.convention.isPattern(): // These object to the very name.
		return false
	case lone && n.convention.onCode(), was == ownName(old.Declaration) && is == ownName(x.Declaration):
		// The finding holds a name where it is declared, and nothing need use it.
		if n.sameBody(old, x) {
			return true
		}
	}
	before, after := n.usageAround(old), n.usageAround(x)
	if replaced(before, after, was, is) {
		return true
	}
	// A variable may live wholly within a finding, as in: for i := 0; i < n; i++.
	if before[was] == nil && after[is] == nil && old.declares(was) && x.declares(is) {
		return true
	}
	if n.change[0] == nil {
		n.change = n.usageInChange()
	}
	return replaced(n.change[0], n.change[1], was, is)
}

// sameBody reports whether two findings are in one declaration, whatever it is called.
func (n *renamings) sameBody(old, x *trace) bool {
	like := n.inLikeDeclaration(old)
	return like != (site{}) && like == n.inLikeDeclaration(x) || n.akin(old, x)
}

// judgesNames reports whether the rule objects to names as such, so that another bad name is another violation.
func (c *convention) judgesNames() bool {
	return slices.Contains([]string{"builtinshadow", "initialisms", "naming", "receivername"}, c.Rule.Analyzer)
}

// ownName returns the Close of Server.Close.
func ownName(declaration string) string { return declaration[strings.LastIndex(declaration, ".")+1:] }

// declares reports whether a finding seems to declare a variable: the name stands alone in it more than once.
func (t *trace) declares(name string) bool {
	if t.alone == nil {
		t.alone = map[string]int{}
		for i, word := range t.words {
			if i == 0 || t.words[i-1] != "." {
				t.alone[word]++
			}
		}
	}
	return t.alone[name] > 1
}

// usageAround returns the usage in a finding's declaration or, if it has none, in its file.
func (n *renamings) usageAround(t *trace) usage {
	d, ok := t.side.parsed().Enclosing(t.start)
	if !ok {
		d = lang.Declaration{Start: -1, End: len(t.side.content)}
	}
	key := scope{t.side, d.Start}
	if n.around[key] == nil {
		except := n.traces[t.side]
		first, _ := slices.BinarySearchFunc(except, d.Start, func(t *trace, start int) int { return t.start - start })
		from, to := t.side.within(d.Start, d.End)
		n.around[key] = usage{}
		n.around[key].add(t.side, from, to, n.words, except[first:])
	}
	return n.around[key]
}

// usageInChange is for what is declared in one place and used in another: a function, a field, a type.
func (n *renamings) usageInChange() [2]usage {
	all := [2]usage{{}, {}}
	for _, f := range n.files {
		if f.vendored || lang.Of(f.Path) == lang.None || len(f.Hunks) == 0 && f.OldPath != "" && f.OldPath != f.Path {
			continue
		}
		for i, s := range []*side{n.sideAtBase(f), n.sideAtHead(f)} {
			all[i].add(s, 0, len(s.tokens()), n.words, n.traces[s])
		}
	}
	return all
}
