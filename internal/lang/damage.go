package lang

import (
	"cmp"
	"slices"

	"github.com/lore/lore/internal/lang/syntax"
)

// findDamage lists what the errors cost, with no two entries overlapping.
func (f *File) findDamage() {
	var all []Damage
	for i := 0; i < len(f.Tree.Nodes); i++ {
		n := &f.Tree.Nodes[i]
		if n.Is(syntax.Error) {
			all = append(all, f.costOf(n)...)
		}
		if !n.Damaged {
			i = n.After - 1
		}
	}
	slices.SortStableFunc(all, func(a, b Damage) int { return cmp.Compare(a.Start, b.Start) })
	for _, d := range all {
		if last := len(f.Damage) - 1; last >= 0 && d.Start < f.Damage[last].End {
			f.Damage[last].End = max(f.Damage[last].End, d.End)
		} else {
			f.Damage = append(f.Damage, d)
		}
	}
}

func (f *File) costOf(e *syntax.Node) []Damage {
	function := e.Above(syntax.Function)
	if f.Language == C || f.Language == CPP {
		// A macro that stands for a loop's header, as in "EACH(x, list) {", lacks only a semicolon.
		if e.Kind == ";" && e.Parent.Kind == "expression_statement" {
			return nil
		}
		// A macro in a signature, as in "f(UNUSED int x)", leaves the body sound.
		if body := function.Child("body"); body != nil && e.End <= body.Start {
			return []Damage{{Start: function.Start, End: body.Start, At: e.Start}}
		}
	}
	lost := cmp.Or(function, e)
	for lost.Parent != nil && !lost.Parent.Is(syntax.Block) {
		lost = lost.Parent
	}
	// Where a whole class or namespace is in doubt, the functions in it are not: each has its own errors, or none.
	var parts []Damage
	from := lost.Start
	for i := lost.Index + 1; i < lost.After && function == nil && !lost.Is(syntax.Function); i++ {
		if n := &f.Tree.Nodes[i]; n.Is(syntax.Function) && n.Child("body") != nil {
			parts = append(parts, Damage{Start: from, End: n.Start, At: e.Start})
			from, i = n.End, n.After-1
		}
	}
	return append(parts, Damage{Start: from, End: lost.End, At: e.Start})
}
