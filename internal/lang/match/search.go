package match

import (
	"cmp"
	"errors"
	"slices"
	"sort"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// One rule may take this many steps in a file, and so many more for each node.
const (
	baseSteps    = 2_000_000
	stepsPerNode = 100
)

// A Match is a place where a rule fits.
type Match struct {
	Start, End int
	Normal     string // its code without layout and comments
	Holes      map[string]Bound
	Fix        *Fix // nil if the rule has none
}

// Bound is the code that a hole stood for.
type Bound struct {
	Text string
	Node *syntax.Node // nil unless it is exactly one
}

// A search is the work of one rule in one file.
type search struct {
	file    *lang.File
	nodes   []syntax.Node
	code    string
	bound   []bound
	unnamed []bound // what each $_ stands for
	steps   int     // those that are left
	anchors map[*shape][]int

	metGap   bool     // see look
	reliedOn []string // see relyOn

	env *cond.Env // one for all matches, as it remembers its searches of the file
}

func newSearch(file *lang.File) *search {
	nodes := file.Tree.Nodes
	return &search{file: file, nodes: nodes, code: syntax.View(file.Tree.Content), steps: baseSteps + stepsPerNode*len(nodes), anchors: map[*shape][]int{}}
}

func (s *search) spend(steps int) bool {
	s.steps -= steps
	return s.steps >= 0
}

// Runs reports whether the rule is for the language of a file.
func (r *Rule) Runs(path string) bool {
	return slices.ContainsFunc(r.dialects, func(d *dialect) bool { return d.language.Has(path) })
}

func (d *dialect) reads(file *lang.File) bool {
	return d.language == file.Language || d.language.Has(file.Path)
}

// Find returns the rule's matches in a file, in order. In its damaged parts, only a match that is sound and has no relation counts.
// env holds the facts that where reads, and may be nil. With an error, the matches are not all.
func (r *Rule) Find(file *lang.File, env *cond.Env) ([]Match, error) {
	result := r.run(file, env)
	return result.Matches, result.Err
}

func (r *Rule) run(file *lang.File, env *cond.Env) Result {
	if file.Tree == nil {
		return Result{}
	}
	opened, unread := file.OpenMacros(func(start, end int) bool { return r.needsMacro(file, start, end) })
	s := newSearch(opened)
	matches, err := s.find(r, env)
	unread = slices.DeleteFunc(unread, func(d lang.Damage) bool { return !r.isNamedIn(file, d.Start, d.End) })
	return Result{Matches: matches, Unread: unread, Err: err, reliedOn: s.reliedOn}
}

func (s *search) find(r *Rule, env *cond.Env) ([]Match, error) {
	var matches []Match
	var failure error
	seen := map[[2]int]bool{}
	for _, d := range r.dialects {
		for _, f := range d.forms {
			if !d.reads(s.file) {
				break
			}
			s.eachRoot(f.shape, 0, len(s.nodes), func(got extent) bool {
				start, end := s.span(bound{from: got.from, to: got.to})
				if seen[[2]int{start, end}] || s.isDamaged(start, end) && (len(d.relations) > 0 || got.root.Damaged || got.root.Above(syntax.Error) != nil) {
					return true
				}
				return s.related(d.relations, got, func() bool {
					holds, err := s.where(r.where, env, got.root)
					failure = cmp.Or(failure, err)
					if holds {
						seen[[2]int{start, end}] = true
						matches = append(matches, s.match(f, got))
					}
					return holds || err != nil
				})
			})
		}
	}
	if s.metGap {
		return nil, errGap
	}
	if s.steps < 0 {
		// A negation that ran out of steps has found nothing, which must not count as lacking.
		return nil, errors.New("matching takes too many steps here; use fewer runs in one list, or exclude the file")
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Start, b.Start) })
	return matches, failure
}

func (s *search) isDamaged(start, end int) bool {
	damage := s.file.Damage
	i := sort.Search(len(damage), func(i int) bool { return damage[i].End > start })
	return i < len(damage) && damage[i].Start <= start && start < end
}

func (s *search) match(f form, got extent) Match {
	s.look(got.from, got.to)
	m := Match{Normal: s.file.Tree.NormalRange(got.from, got.to), Holes: map[string]Bound{}}
	m.Start, m.End = s.span(bound{from: got.from, to: got.to})
	for _, b := range s.bound {
		m.Holes[b.name] = Bound{Text: s.text(b), Node: s.node(b)}
	}
	if f.fix != nil {
		m.Fix = s.fix(f.fix, got, m.Start, m.End)
	}
	return m
}

// eachRoot tries a pattern at every node in a range, and at each until a match is accepted.
func (s *search) eachRoot(p *shape, from, to int, accept func(extent) bool) {
	s.walk(p, from, to, func(n *syntax.Node) bool {
		s.try(p, n, accept)
		return false
	})
}

// each is eachRoot that ends at the first match that is accepted.
func (s *search) each(p *shape, from, to int, accept func(extent) bool) bool {
	return s.walk(p, from, to, func(n *syntax.Node) bool { return s.try(p, n, accept) })
}

// walk visits the nodes at which a pattern could begin, which are those that hold its rarest word.
func (s *search) walk(p *shape, from, to int, visit func(*syntax.Node) (done bool)) bool {
	anchors := s.anchorsOf(p)
	for i := from; i < to && s.spend(1); i++ {
		n := &s.nodes[i]
		next := sort.SearchInts(anchors, n.Start)
		holds := func(n *syntax.Node) bool { return anchors == nil || next < len(anchors) && anchors[next] < n.End }
		if (holds(n) || p.several && n.Parent.Is(syntax.Block) && holds(n.Parent)) && visit(n) {
			return true
		}
		if !holds(n) || n.Is(syntax.Comment) {
			i = n.After - 1
		}
	}
	return false
}

// anchorsOf returns nil for a pattern that can be anywhere.
func (s *search) anchorsOf(p *shape) []int {
	anchors, done := s.anchors[p]
	if done {
		return anchors
	}
	for _, c := range p.clues {
		names, anyName := s.file.NamesFor(c.word)
		offsets := []int{}
		for _, name := range names {
			offsets = append(offsets, occurrences(s.code, name, 0)...)
		}
		if !anyName && (anchors == nil || len(offsets) < len(anchors)) {
			anchors = offsets
		}
	}
	slices.Sort(anchors)
	s.anchors[p] = anchors
	return anchors
}
