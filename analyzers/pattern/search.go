package pattern

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A search is one walk of one file.
type search struct {
	*index
	matcher
	report   func(analysis.Diagnostic)
	byKind   [kindCount][]entry // the unnamed patterns whose words the file has
	reported map[finding]bool
	failed   map[*Rule]bool
	failures []error
}

type finding struct {
	rule     *Rule
	pos, end token.Pos
}

func (x *index) newSearch(file *source.File) *search {
	s := &search{index: x, matcher: matcher{names: namesOf(file)}, reported: map[finding]bool{}, failed: map[*Rule]bool{}}
	for _, e := range x.unnamed {
		if (e.kind != identKind || len(s.names.dots) > 0) && e.mayMatch(file.Content) {
			s.byKind[e.kind] = append(s.byKind[e.kind], e)
		}
	}
	return s
}

func (s *search) run() []error {
	for _, decl := range s.names.Syntax.Decls {
		if s.names.LeftAlone == nil || !s.names.LeftAlone(decl) {
			ast.Walk(s, decl)
		}
	}
	return s.failures
}

// Visit implements [ast.Visitor].
func (s *search) Visit(node ast.Node) ast.Visitor {
	if node == nil {
		return nil
	}
	var code *tree
	for _, e := range s.candidates(node) {
		if e.pattern.kind == listKind {
			continue
		}
		if code == nil {
			code = convert(node)
		}
		s.try(e, code)
	}
	switch n := node.(type) {
	case *ast.SelectorExpr: // What follows the dot is no expression of its own.
		ast.Walk(s, n.X)
		return nil
	case *ast.CommentGroup:
		return nil
	case *ast.FuncDecl: // Nor is its signature a func type.
		for _, l := range []*ast.FieldList{n.Recv, n.Type.TypeParams, n.Type.Params, n.Type.Results} {
			if l != nil {
				ast.Walk(s, l)
			}
		}
		if n.Body != nil {
			ast.Walk(s, n.Body)
		}
		return nil
	case *ast.BlockStmt:
		s.statements(n.List)
	case *ast.CaseClause:
		s.statements(n.Body)
	case *ast.CommClause:
		s.statements(n.Body)
	}
	return s
}

func (s *search) candidates(node ast.Node) []entry {
	k, _ := head(node)
	unnamed := s.byKind[k]
	if s.named[k] == nil {
		return unnamed
	}
	named := s.named[k][nodeAnchor(node)]
	if len(named) == 0 {
		return unnamed
	}
	if len(unnamed) == 0 {
		return named
	}
	return slices.SortedFunc(slices.Values(slices.Concat(named, unnamed)), func(a, b entry) int { return a.order - b.order })
}

func (s *search) try(e entry, code *tree) {
	s.attempt(e, func(accept func(...*tree) bool) bool {
		return s.match(e.pattern, code, func() bool { return accept(code) })
	})
	// var $x = $y also stands for each line of a var block.
	if e.pattern.kind != declKind || !sameHead(e.pattern, code) || len(e.pattern.kids[0].kids) != 1 || isRun(e.pattern.kids[0].kids[0]) {
		return
	}
	if specs := code.children()[0].kids; len(specs) > 1 {
		for _, spec := range specs {
			s.attempt(e, func(accept func(...*tree) bool) bool {
				return s.match(e.pattern.kids[0].kids[0], spec, func() bool { return accept(spec) })
			})
		}
	}
}

// statements tries the runs of statements that can begin at each one of a list.
func (s *search) statements(nodes []ast.Stmt) {
	if !s.hasRuns {
		return
	}
	var code []*tree
	for i, node := range nodes {
		entries := slices.Concat(s.candidates(unwrap(node)), s.byKind[holeKind])
		if i == 0 {
			entries = append(entries, s.byKind[runKind]...)
		}
		for _, e := range entries {
			if e.pattern.kind != listKind {
				continue
			}
			if code == nil {
				code = listOf(nodes).kids
			}
			s.attempt(e, func(accept func(...*tree) bool) bool {
				return s.prefix(e.pattern.kids, code[i:], func(rest []*tree) bool { return accept(code[i : len(code)-len(rest)]...) })
			})
		}
	}
}

// attempt runs one pattern at one place, and reports the first fit that the rule's condition accepts.
func (s *search) attempt(e entry, match func(accept func(matched ...*tree) bool) bool) {
	s.reset()
	var failure error
	match(func(matched ...*tree) bool {
		at := finding{e.rule, matched[0].pos(), matched[len(matched)-1].end()}
		if s.reported[at] {
			return true
		}
		var holds bool
		if holds, failure = s.where(e.rule, matched[0]); !holds || failure != nil {
			return failure != nil
		}
		s.reported[at] = true
		diagnostic := analysis.Diagnostic{Pos: at.pos, End: at.end, Category: e.rule.name, Message: e.rule.message}
		if e.fix != nil {
			diagnostic.SuggestedFixes = []analysis.SuggestedFix{s.fix(e.form, matched)}
		}
		s.report(diagnostic)
		return true
	})
	if failure == nil {
		failure = s.err()
	}
	if failure != nil && !s.failed[e.rule] {
		s.failed[e.rule] = true
		s.failures = append(s.failures, &RuleError{Name: e.rule.name, Err: failure})
	}
}
