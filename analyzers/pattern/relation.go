package pattern

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"sort"
)

// A Relation keeps or drops a match by the code around it, in it or after it.
// Its patterns share their holes with the rule's, and any one of them may match.
type Relation struct {
	// Key is "inside", "has" or "followed_by", or a negation of
	// one of those: "not_inside", "lacks" or "not_followed_by".
	Key      string
	Patterns []string
}

// A relation is a compiled [Relation].
type relation struct {
	key       string
	direction direction
	negated   bool
	patterns  []*tree
	index     *index
}

// A direction is where a relation looks, as seen from the match.
type direction int

const (
	outward direction = iota
	inward
	onward
)

func newRelation(key string, patterns []*tree) (relation, *Error) {
	r, known := map[string]relation{
		"inside": {direction: outward}, "not_inside": {direction: outward, negated: true},
		"has": {direction: inward}, "lacks": {direction: inward, negated: true},
		"followed_by": {direction: onward}, "not_followed_by": {direction: onward, negated: true},
	}[key]
	if !known {
		return r, errorAt(0, "is no relation; want inside, not_inside, has, lacks, followed_by or not_followed_by")
	}
	if len(patterns) == 0 {
		return r, errorAt(0, "has no pattern")
	}
	r.key, r.patterns, r.index = key, patterns, &index{}
	for i, p := range patterns {
		if p != nil { // One that did not parse has been reported.
			r.index.addForm(&form{pattern: p}, nil, i)
		}
	}
	return r, nil
}

// bindersFirst puts the negations last, so that they see every hole that is bound.
func bindersFirst(relations []relation) []relation {
	var binders, negations []relation
	for _, r := range relations {
		if r.negated {
			negations = append(negations, r)
		} else {
			binders = append(binders, r)
		}
	}
	return append(binders, negations...)
}

// boundBy returns the holes that are sure to be bound once the relations hold.
func boundBy(relations []relation) []string {
	var names []string
	for _, r := range relations {
		if !r.negated {
			names = append(names, commonHoles(r.patterns)...)
		}
	}
	return names
}

// relate calls next for every way in which the relations hold of a match, until next returns true.
func (s *search) relate(relations []relation, matched []*tree, next func() bool) bool {
	if len(relations) == 0 {
		return next()
	}
	// What a relation's pattern leaves unspelled is not replaced by the fix.
	loose, bound := s.loose, len(s.bound)
	rest := func() bool {
		s.loose = loose
		return s.relate(relations[1:], matched, next)
	}
	r := relations[0]
	if !r.negated {
		holds := s.find(r, matched, rest)
		s.loose = loose
		return holds
	}
	found := s.find(r, matched, func() bool { return true })
	s.loose, s.bound = loose, s.bound[:bound]
	// A search that gave up has not shown that nothing is there.
	return !found && s.err() == nil && rest()
}

// find calls next for every match of a relation's patterns in its direction, until next returns true.
func (s *search) find(r relation, matched []*tree, next func() bool) bool {
	spots, at := s.spotsOf(r), spanOf(matched)
	from := func(pos token.Pos) int {
		return sort.Search(len(spots), func(i int) bool { return spots[i].code[0].pos() >= pos })
	}
	order := slices.All[[]spot]
	var fits func(other span) bool
	switch r.direction {
	case outward:
		spots, order = spots[:from(at.pos+1)], slices.Backward[[]spot] // The nearest first.
		fits = func(other span) bool { return other != at && other.end >= at.end }
	case inward:
		spots = spots[from(at.pos):from(at.end)]
		fits = func(other span) bool { return other != at && other.end <= at.end }
	case onward:
		spots = spots[from(at.end):from(max(s.functionAround(at).End(), at.end))]
		fits = func(span) bool { return true }
	}
	for _, candidate := range order(spots) {
		if r.direction == outward && spanOf(candidate.code).end < at.end {
			continue
		}
		if s.at(candidate, func(other []*tree) bool { return fits(spanOf(other)) && !s.isBinding(candidate) && next() }) {
			return true
		}
	}
	return false
}

// isBinding reports whether a pattern that is only a hole has met the very code that bound it, which is no use of it.
func (s *search) isBinding(at spot) bool {
	return at.want.kind == holeKind && s.lookup(at.want.text).items[0].src == at.code[0].src
}

// spotsOf returns the spots of a relation's patterns in the present declaration, in order.
func (s *search) spotsOf(r relation) []spot {
	spots, known := s.related[r.index]
	if !known {
		ast.Walk(r.index.walker(s.names, func(found spot) { spots = append(spots, found) }), s.decl)
		slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(a.code[0].pos(), b.code[0].pos()) })
		s.related[r.index] = spots
	}
	return spots
}

// functionAround returns the innermost function literal around some code, or else its declaration.
func (s *search) functionAround(at span) ast.Node {
	var around ast.Node = s.decl
	for _, node := range s.names.Enclosing(at.pos) {
		if literal, ok := node.(*ast.FuncLit); ok && literal.Pos() < at.pos && literal.Pos() > around.Pos() {
			around = literal
		}
	}
	return around
}
