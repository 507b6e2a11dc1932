package check

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
)

// analyzed is what the pattern and analyzer rules made of one revision. A rule can both find and fail.
type analyzed struct {
	found  []found
	failed map[*convention]error

	path       string
	content    []byte
	lines      lang.Lines // found on first use
	start, end cursor     // of the last finding
}

func failAll(active []*convention, err error) analyzed {
	a := analyzed{failed: map[*convention]error{}}
	for _, c := range active {
		a.failed[c] = err
	}
	return a
}

// analyze parses a revision once and runs the conventions' rules on it.
func (r *run) analyze(ctx context.Context, rev *revision, active []*convention) analyzed {
	var a analyzed
	known := slices.DeleteFunc(slices.Clone(active), func(c *convention) bool { return !c.parses(rev.file.Path) })
	if lang.Go.Has(rev.file.Path) {
		a = r.analyzeGo(ctx, rev, known)
	} else {
		a = r.analyzeTree(rev, known)
	}
	slices.SortStableFunc(a.found, func(x, y found) int {
		return cmp.Or(cmp.Compare(x.Line, y.Line), cmp.Compare(x.Column, y.Column))
	})
	return a
}

func (r *run) analyzeGo(ctx context.Context, rev *revision, active []*convention) analyzed {
	src, err := rev.parse(ctx)
	if err != nil {
		return failAll(active, err)
	}
	a := analyzed{failed: map[*convention]error{}, path: src.Path, content: src.Content}
	var patterns, ordinary []*convention
	sparse := rev.sparse(src)
	for _, c := range active {
		switch {
		case c.pattern != nil:
			patterns = append(patterns, c)
		case isOrdinary(c.analyzer):
			ordinary = append(ordinary, c)
		case c.staysInFunction():
			a.failed[c] = runAnalyzer(c.analyzer, sparse, func(d analysis.Diagnostic) { a.add(c, src, d) })
		default:
			a.failed[c] = runAnalyzer(c.analyzer, src, func(d analysis.Diagnostic) { a.add(c, src, d) })
		}
	}
	if len(ordinary) > 0 {
		r.analyzePackage(ctx, rev, src, ordinary, &a)
	}
	if len(patterns) > 0 {
		a.match(r.set.matcher(patterns), patterns, src)
	}
	return a
}

// matcher returns one analyzer for some pattern rules, which walks a file once for them all.
func (s *Set) matcher(patterns []*convention) *analysis.Analyzer {
	var key strings.Builder
	for _, c := range patterns {
		key.WriteString(c.ID + " ")
	}
	cached, ok := s.matchers.Load(key.String())
	if !ok {
		var list []*pattern.Rule
		for _, c := range patterns {
			list = append(list, c.pattern)
		}
		cached, _ = s.matchers.LoadOrStore(key.String(), pattern.NewAnalyzer("patterns", list...))
	}
	return cached.(*analysis.Analyzer)
}

func (a *analyzed) match(matcher *analysis.Analyzer, patterns []*convention, src *source.File) {
	named := func(id string) *convention {
		return patterns[slices.IndexFunc(patterns, func(c *convention) bool { return c.ID == id })]
	}
	err := runAnalyzer(matcher, src, func(d analysis.Diagnostic) { a.add(named(d.Category), src, d) })
	for _, err := range flatten(err) {
		if failure, ok := errors.AsType[*pattern.RuleError](err); ok {
			a.failed[named(failure.Name)] = failure.Err
		} else {
			maps.Copy(a.failed, failAll(patterns, err).failed)
		}
	}
}

// A hit is a place where a rule fired, by offsets in its file.
type hit struct {
	start, end  int // with no end, it runs to the end of the line
	message     string
	normal      string // its code without layout; Go's is worked out from the text
	declaration string // the name of the one around it
	fix         *Fix
}

// add takes what a Go analyzer reported.
func (a *analyzed) add(c *convention, src *source.File, d analysis.Diagnostic) {
	if d.Pos < src.Syntax.FileStart || d.Pos > src.Syntax.FileEnd {
		return // It is about another file of the package.
	}
	h := hit{start: src.Offset(d.Pos), end: src.Offset(d.End), message: d.Message, declaration: src.DeclName(d.Pos)}
	if len(d.SuggestedFixes) > 0 {
		h.fix = fixOf(src, d.SuggestedFixes[0])
	}
	a.record(c, h)
}

// record turns a hit into a finding.
func (a *analyzed) record(c *convention, h hit) {
	if a.lines == nil {
		a.lines = lang.LinesOf(a.content)
	}
	a.start.move(a.content, h.start)
	if h.end <= h.start {
		h.end = max(a.start.lineStart+len(strings.TrimRight(a.start.line, "\r")), h.start)
	}
	a.end.move(a.content, h.end)

	x := found{Finding: c.finding(), convention: c, start: h.start, end: h.end}
	x.Path, x.Message, x.Declaration, x.Fix = a.path, h.message, h.declaration, h.fix
	x.Line, x.Column = a.lines.At(h.start), a.start.column
	x.EndLine, x.EndColumn = a.lines.At(h.end), a.end.column
	x.Text, x.Source = shared(a.content[h.start:h.end]), bareLine(a.start.line)
	x.normal = h.normal
	if x.normal == "" {
		x.normal = normalCode(x.Text)
	}
	a.found = append(a.found, x)
}

func fixOf(src *source.File, suggested analysis.SuggestedFix) *Fix {
	fix := &Fix{Text: suggested.Message, Edits: []Edit{}}
	for _, edit := range suggested.TextEdits {
		if edit.Pos < src.Syntax.FileStart || edit.Pos > src.Syntax.FileEnd {
			return &Fix{Text: suggested.Message, Edits: []Edit{}} // Half a fix would break the build.
		}
		start := src.Offset(edit.Pos)
		fix.Edits = append(fix.Edits, Edit{Start: start, End: max(src.Offset(edit.End), start), Text: string(edit.NewText)})
	}
	return fix
}
