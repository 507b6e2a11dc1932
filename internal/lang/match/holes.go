package match

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A bound is the code that a hole stands for: some nodes, nothing, or
// text that is no node, such as a part of a string or of an import's path.
type bound struct {
	name     string
	from, to int
	text     string
}

// bind gives a hole its code for as long as the rest of the match is tried. A hole that has code must get the same again.
func (s *search) bind(name string, b bound, rest func() bool) bool {
	if name == "_" {
		s.unnamed = append(s.unnamed, b)
		matched := rest()
		s.unnamed = s.unnamed[:len(s.unnamed)-1]
		return matched
	}
	s.look(b.from, b.to)
	if earlier, ok := s.lookup(name); ok {
		return s.same(earlier, b) && rest()
	}
	b.name = name
	s.bound = append(s.bound, b)
	matched := rest()
	s.bound = s.bound[:len(s.bound)-1]
	return matched
}

func (s *search) lookup(name string) (bound, bool) {
	if i := slices.IndexFunc(s.bound, func(b bound) bool { return b.name == name }); i >= 0 {
		return s.bound[i], true
	}
	return bound{}, false
}

func (s *search) same(a, b bound) bool {
	// A name is the usual case, and a large node need not be spelled out to differ from one.
	if x, y := s.node(a), s.node(b); x != nil && y != nil && (x.Is(syntax.Name) || y.Is(syntax.Name)) {
		return s.code[x.Start:x.End] == s.code[y.Start:y.End]
	}
	return s.spend(a.to-a.from+b.to-b.from) && s.normal(a) == s.normal(b)
}

func (s *search) normal(b bound) string {
	if n := s.node(b); n != nil {
		return s.file.Tree.Normal(n)
	}
	return b.text + s.file.Tree.NormalRange(b.from, b.to)
}

// node returns the one node that a hole stands for, without parentheses and wrappers, or nil.
func (s *search) node(b bound) *syntax.Node {
	if b.to == 0 || s.nodes[b.from].After != b.to {
		return nil
	}
	n := &s.nodes[b.from]
	for {
		switch {
		case len(n.Children) == 1 && n.Children[0].Named && !n.Is(syntax.String):
			n = n.Children[0]
		case n.Is(syntax.Paren) && len(n.Parts()) == 1:
			n = n.Parts()[0]
		default:
			return n
		}
	}
}

// span returns the offsets of a hole's nodes.
func (s *search) span(b bound) (start, end int) {
	last := &s.nodes[b.to-1]
	for last.Parent.Is(syntax.String|syntax.Comment) || last.Parent != nil && last.Parent.After == b.to && last.Parent.Index >= b.from {
		last = last.Parent
	}
	start = s.nodes[b.from].Start
	return start, start + len(strings.TrimRight(s.code[start:last.End], " \t\r\n"))
}

func (s *search) text(b bound) string {
	if b.to == 0 {
		return b.text
	}
	start, end := s.span(b)
	return s.code[start:end]
}

func (a *attempt) takeHole(i int, n *syntax.Node, got extent) bool {
	take := func(to int) bool {
		return a.bind(a.tokens[i].text, bound{from: n.Index, to: to}, func() bool { return a.step(i+1, to, got.with(n.Index, to)) })
	}
	if n.Named && !n.Is(syntax.List|syntax.Spread|syntax.Error) && take(n.After) {
		return true
	}
	// One argument is several nodes in a Rust macro, and in Python's f(x for x in xs).
	if n.Parent.Kind != "token_tree" && (n.Parent.Kind != "generator_expression" || n.Parent.Field != "arguments") || !at(a.tokens, i+1).is(", ) ] }") {
		return false
	}
	to := n.Index
	for to < min(n.Parent.After, a.limit) && !a.nodes[to].Is(syntax.Bracket) && a.nodes[to].Kind != "," {
		to = a.nodes[to].After
	}
	return to > n.Index && take(to)
}

// takeRun takes as few siblings as it can.
func (a *attempt) takeRun(i, index int, got extent) bool {
	return a.bind(a.tokens[i].text, bound{}, func() bool {
		return a.step(i+1, index, got) || at(a.tokens, i+1).is(",") && a.step(i+2, index, got)
	}) || a.takeSiblings(i, index, got)
}

func (a *attempt) takeSiblings(i, index int, got extent) bool {
	for index < a.limit && a.isBlank(&a.nodes[index]) {
		index = a.nodes[index].After
	}
	if index >= a.limit {
		return false
	}
	t, first := &a.tokens[i], &a.nodes[index]
	isStatement := first.Parent.Is(syntax.Block) || first.Is(syntax.Clause) && a.language == lang.Python
	switch {
	case len(first.Children) > 0 && (first.Is(syntax.List) || got.to == 0 && !first.Is(syntax.String)) && a.takeSiblings(i, index+1, got):
		return true
	case a.language == lang.Ruby && !first.Named && strings.HasSuffix(first.Parent.Kind, "_modifier"):
		return false // In "return if done", the condition is not what is returned.
	case first.Kind == "." || first.Kind == ";" && t.breaks || first.Is(syntax.Bracket):
		return a.skip(i, first, got)
	case t.statement && (!isStatement || !a.atLevel(t, first, got)):
		return a.skip(i, first, got)
	}
	for to := index; to < min(first.Parent.After, a.limit) && !a.nodes[to].Is(syntax.Bracket) && a.spend(1); {
		last := &a.nodes[to]
		to = last.After
		if a.isBlank(last) {
			continue
		}
		if a.bind(t.text, bound{from: index, to: to}, func() bool { return a.step(i+1, to, got.with(index, to)) }) {
			return true
		}
	}
	return false
}

// takeString compares strings by what is between their quotes.
func (a *attempt) takeString(q *quoted, n *syntax.Node, rest func() bool) bool {
	literal := a.code[n.Start:n.End]
	prefix, inside := syntax.Unquote(literal)
	characters := a.language == lang.Java || a.language == lang.C || a.language == lang.CPP || a.language == lang.Rust
	switch {
	case prefix != q.prefix, characters && q.quote == '\'':
		return false
	case q.glob == nil:
		return inside == q.inside && rest()
	case q.quote == '`' && literal[0] != '`', !a.spend(len(inside) / 10):
		return false
	}
	parts := q.glob.FindStringSubmatch(inside)
	return parts != nil && a.bindTexts(q.holes, parts[1:], rest)
}

func (s *search) bindTexts(names, texts []string, rest func() bool) bool {
	if len(names) == 0 {
		return rest()
	}
	return s.bind(names[0], bound{text: texts[0]}, func() bool { return s.bindTexts(names[1:], texts[1:], rest) })
}
