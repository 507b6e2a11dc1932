package pattern

import (
	"errors"
	"fmt"
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A RuleError says that a rule could not be decided somewhere in a file.
type RuleError struct {
	Name string
	Err  error
}

func (e *RuleError) Error() string { return fmt.Sprintf("%s: %v", e.Name, e.Err) }

func (e *RuleError) Unwrap() error { return e.Err }

// NewAnalyzer returns an analyzer that runs all the rules in one walk of each file.
//
// A diagnostic's category is the name of its rule. Its suggested fix has the
// replacement as its message, and no edits if they would lose a comment or
// break the code. A rule that cannot be decided does not stop the others: Run
// finishes, and its error joins a [*RuleError] for each such rule and file.
func NewAnalyzer(name string, rules ...*Rule) *analysis.Analyzer {
	index := newIndex(rules)
	doc := "report code that matches a pattern"
	if len(rules) == 1 && rules[0].message != "" {
		doc = rules[0].message
	}
	return &analysis.Analyzer{
		Name:             name,
		Doc:              doc,
		Requires:         []*analysis.Analyzer{source.Analyzer},
		RunDespiteErrors: true,
		Run: func(pass *analysis.Pass) (any, error) {
			var failures []error
			for _, file := range source.Files(pass) {
				s := index.newSearch(file)
				s.report = pass.Report
				failures = append(failures, s.run()...)
			}
			return nil, errors.Join(failures...)
		},
	}
}

// An index finds the few patterns that can begin at a node.
type index struct {
	named   [kindCount]map[string][]entry // by the name at the root: Println for fmt.Println($x)
	unnamed []entry
	anyNode []entry // a relation's patterns that are only a hole
	hasRuns bool    // whether any pattern is a run of statements
}

type entry struct {
	*form
	rule  *Rule
	kind  kind
	order int // among all patterns, so that a rule's first pattern wins
}

func newIndex(rules []*Rule) *index {
	x := &index{}
	order := 0
	for _, rule := range rules {
		for _, f := range rule.forms {
			order++
			x.addForm(f, rule, order)
		}
	}
	return x
}

func (x *index) addForm(f *form, rule *Rule, order int) {
	first := f.pattern
	switch first.kind {
	case holeKind:
		x.anyNode = append(x.anyNode, entry{f, rule, holeKind, order})
		return
	case listKind:
		first, x.hasRuns = first.kids[0], true
	}
	x.add(entry{f, rule, first.kind, order}, anchor(first))
	if first.kind == selectorKind && first.kids[0].pkg != nil { // under a dot import
		x.add(entry{f, rule, identKind, order}, anchor(first))
	}
}

func (x *index) add(e entry, name string) {
	if name == "" {
		x.unnamed = append(x.unnamed, e)
		return
	}
	if x.named[e.kind] == nil {
		x.named[e.kind] = map[string][]entry{}
	}
	x.named[e.kind][name] = append(x.named[e.kind][name], e)
}

// anchor is the name that a pattern shares with any node that it matches.
func anchor(p *tree) string {
	switch p.kind {
	case callKind:
		return calleeName(p.kids[0])
	case identKind, selectorKind:
		return calleeName(p)
	}
	return ""
}

func nodeAnchor(node ast.Node) string {
	if call, ok := node.(*ast.CallExpr); ok {
		node = call.Fun
	}
	for {
		switch n := node.(type) {
		case *ast.Ident:
			return n.Name
		case *ast.SelectorExpr:
			return n.Sel.Name
		case *ast.ParenExpr:
			node = n.X
		case *ast.IndexExpr:
			node = n.X
		case *ast.IndexListExpr:
			node = n.X
		default:
			return ""
		}
	}
}
