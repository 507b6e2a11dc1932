package pattern

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A search is one walk of one file.
type search struct {
	matcher
	index    *index
	report   func(analysis.Diagnostic)
	reported map[finding]bool
	failed   map[*Rule]bool
	failures []error

	decl    ast.Decl          // the declaration that is being walked
	related map[*index][]spot // the spots of each relation in it, found on first use
}

type finding struct {
	rule     *Rule
	pos, end token.Pos
}

func (x *index) newSearch(file *source.File) *search {
	return &search{
		index: x, matcher: matcher{names: namesOf(file)},
		reported: map[finding]bool{}, failed: map[*Rule]bool{}, related: map[*index][]spot{},
	}
}

// run reports the matches, and returns an error for each rule that could not be decided.
func (s *search) run() []error {
	w := s.index.walker(s.names, s.attempt)
	for _, decl := range s.names.Syntax.Decls {
		if s.names.LeftAlone == nil || !s.names.LeftAlone(decl) {
			s.decl = decl
			clear(s.related)
			ast.Walk(w, decl)
		}
	}
	return s.failures
}

// attempt runs one pattern at one spot, and reports the first fit that the rule's relations and condition accept.
func (s *search) attempt(at spot) {
	s.reset()
	var failure error
	s.at(at, func(matched []*tree) bool {
		covered := spanOf(matched)
		found := finding{at.rule, covered.pos, covered.end}
		if s.reported[found] {
			return true
		}
		return s.relate(at.rule.relations, matched, func() bool {
			var holds bool
			holds, failure = s.where(at.rule, matched[0])
			if holds && failure == nil {
				s.reported[found] = true
				s.report(s.diagnostic(at.entry, matched))
			}
			return holds || failure != nil
		})
	})
	if failure == nil {
		failure = s.err()
	}
	if failure != nil && !s.failed[at.rule] {
		s.failed[at.rule] = true
		s.failures = append(s.failures, &RuleError{Name: at.rule.name, Err: failure})
	}
}

func (s *search) diagnostic(e entry, matched []*tree) analysis.Diagnostic {
	covered := spanOf(matched)
	d := analysis.Diagnostic{Pos: covered.pos, End: covered.end, Category: e.rule.name, Message: e.rule.message}
	if e.fix != nil {
		d.SuggestedFixes = []analysis.SuggestedFix{s.fix(e.form, matched)}
	}
	return d
}

func spanOf(code []*tree) span { return span{code[0].pos(), code[len(code)-1].end()} }
