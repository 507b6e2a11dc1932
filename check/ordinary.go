package check

import (
	"context"
	"go/ast"
	"go/token"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// isOrdinary reports whether an analyzer expects a whole typed package, as under go vet.
func isOrdinary(a *analysis.Analyzer) bool { return !slices.Contains(a.Requires, source.Analyzer) }

// packageRuns remembers what ordinary analyzers found, so that each runs once on a package.
type packageRuns struct {
	mu   sync.Mutex
	done map[packageRun]packageOutcome
}

type packageRun struct {
	start    token.Pos // of the package's first file, which no other package shares
	analyzer *analysis.Analyzer
}

type packageOutcome struct {
	diagnostics []analysis.Diagnostic
	err         error
}

// analyzePackage runs ordinary analyzers on the package of a file, and adds what they find in that file.
func (r *run) analyzePackage(ctx context.Context, rev *revision, src *source.File, ordinary []*convention, a *analyzed) {
	err := rev.types.Package(ctx, src, func(pass analysis.Pass) {
		own := pass.Files[slices.IndexFunc(pass.Files, func(f *ast.File) bool { return pass.Fset.File(f.FileStart).Name() == src.Path })]
		g := newGraph(pass)
		for _, c := range ordinary {
			outcome := r.packages.outcome(g, c.analyzer)
			a.failed[c] = outcome.err
			for _, d := range outcome.diagnostics {
				if d.Pos < own.FileStart || d.Pos > own.FileEnd {
					continue // It is about another file of the package.
				}
				a.add(c, src, carry(d, own, src.Syntax))
				part := c.analyzer.Name
				if part == "modernize" { // The suite names its parts by category.
					part = d.Category
				}
				if fix := a.found[len(a.found)-1].Fix; fix != nil && len(fix.Edits) > 0 {
					fix.Unsafe = !keepsBehaviour(part, fix, src.Content)
				}
			}
		}
	})
	if err != nil {
		for _, c := range ordinary {
			a.failed[c] = err
		}
	}
}

func (p *packageRuns) outcome(g *graph, a *analysis.Analyzer) packageOutcome {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := packageRun{g.pass.Files[0].FileStart, a}
	if _, ok := p.done[key]; !ok {
		if p.done == nil {
			p.done = map[packageRun]packageOutcome{}
		}
		p.done[key] = g.run(a).packageOutcome
	}
	return p.done[key]
}

// carry moves a diagnostic from one parse of a file to another. A position in any other file is lost.
func carry(d analysis.Diagnostic, from, to *ast.File) analysis.Diagnostic {
	move := func(pos token.Pos) token.Pos {
		if pos < from.FileStart || pos > from.FileEnd {
			return token.NoPos
		}
		return pos - from.FileStart + to.FileStart
	}
	moved := analysis.Diagnostic{Pos: move(d.Pos), End: move(d.End), Message: d.Message}
	for _, fix := range d.SuggestedFixes {
		fix.TextEdits = slices.Clone(fix.TextEdits)
		for i, edit := range fix.TextEdits {
			fix.TextEdits[i].Pos, fix.TextEdits[i].End = move(edit.Pos), move(edit.End)
		}
		moved.SuggestedFixes = append(moved.SuggestedFixes, fix)
	}
	return moved
}
