package match

import (
	"slices"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// related tries the relations of a match in turn, and then the rest.
func (s *search) related(relations []relation, got extent, rest func() bool) bool {
	if len(relations) == 0 {
		return rest()
	}
	r := relations[0]
	others := func() bool { return s.related(relations[1:], got, rest) }
	found := func(then func() bool) bool {
		return slices.ContainsFunc(r.shapes, func(p *shape) bool {
			switch r.key {
			case "inside":
				return s.inside(p, got, then)
			case "has":
				return s.has(p, got, then)
			}
			return s.followedBy(p, got, then)
		})
	}
	if r.wanted {
		return found(others)
	}
	return !found(func() bool { return true }) && others()
}

func (s *search) inside(p *shape, got extent, then func() bool) bool {
	around := func(outer extent) bool {
		return outer.from <= got.from && got.to <= outer.to && outer.to-outer.from > got.to-got.from && then()
	}
	for n := got.root; n != nil; n = n.Parent {
		for first := n; first != nil; first = first.Previous() {
			if s.try(p, first, around) {
				return true
			}
			if !p.several || !n.Parent.Is(syntax.Block) || !s.spend(1) {
				break
			}
		}
	}
	return false
}

// has also looks at the decorators and modifiers that the match left out.
func (s *search) has(p *shape, got extent, then func() bool) bool {
	first, _ := lang.Decorated(got.root)
	to := max(got.root.After, got.to)
	return s.each(p, first.Index, to, func(inner extent) bool {
		itself := inner.root == got.root && inner.to >= got.to
		return !itself && inner.to <= to && then()
	})
}

func (s *search) followedBy(p *shape, got extent, then func() bool) bool {
	to := len(s.nodes)
	if function := got.root.Above(syntax.Function); function != nil {
		to = function.After
	}
	return s.each(p, got.to, to, func(extent) bool { return then() })
}
