package check

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
)

// checkCode runs the pattern and analyzer rules on one file, and keeps what the change introduced.
func (r *run) checkCode(ctx context.Context, f *file) {
	untouched := r.untouched(f)
	active := slices.DeleteFunc(slices.Clone(r.conventions), func(c *convention) bool {
		return !c.onCode() || !c.applies(f) || untouched && r.sawAtBase(c, f) && !c.mindsMove(f)
	})
	if len(active) == 0 {
		return
	}
	before, after := r.atBase(f), r.atHead(f)
	var paired *pairing
	if lang.Go.Has(f.Path) && !f.generatedAtBase() {
		paired = pair(ctx, f, before, after, active)
	}
	head := r.analyze(ctx, after, active)
	// The go command does not build testdata, where broken code is often the point.
	code := CouldNotCheck
	if strings.Contains("/"+f.Path, "/testdata/") {
		code = NotApplicable
	}
	for _, c := range active {
		if err := head.failed[c]; err != nil && (!untouched || !r.sawAtBase(c, f)) {
			f.skips = append(f.skips, c.skip(code, f.Path, err.Error()))
		}
	}
	seen := fingerprinter{}
	for i := range head.found {
		seen.mark(&head.found[i].Finding, head.found[i].normal)
	}
	f.found = slices.DeleteFunc(head.found, func(x found) bool { return f.ignores.silence(x.convention, x.Line) })
	f.compared = slices.DeleteFunc(conventionsOf(f.found), func(c *convention) bool { return !r.sawAtBase(c, f) })
	if len(f.compared) == 0 {
		return
	}
	if paired != nil && !slices.ContainsFunc(f.found, func(x found) bool { return !x.convention.staysInFunction() }) {
		before = paired.trimmed
	}
	base := r.analyzeOld(ctx, before, f.compared)
	f.gone, f.found = introduced(f.File, base.found, f.found)
	// Where the base cannot be analysed, only the lines that the change wrote are surely its own.
	f.found = slices.DeleteFunc(f.found, func(x found) bool { return base.failed[x.convention] != nil && !f.Wrote(x.Line) })
}

// mindsMove reports whether a rule may find something else in a file only because of its new path:
// a test that became production code, say, or an import that now crosses a boundary.
func (c *convention) mindsMove(f *file) bool {
	switch {
	case f.Status != change.Renamed:
		return false
	case c.isPattern():
		return c.reads("file.path")
	}
	return c.analyzer == nil || !isOrdinary(c.analyzer)
}

// analyzeOld analyses a file at base, without what its ignores silenced there.
func (r *run) analyzeOld(ctx context.Context, rev *revision, active []*convention) analyzed {
	base := r.analyze(ctx, rev, active)
	ignores := parseIgnores(base.path, base.content)
	base.found = slices.DeleteFunc(base.found, func(x found) bool { return ignores.silence(x.convention, x.Line) })
	return base
}

func conventionsOf(findings []found) []*convention {
	set := map[*convention]bool{}
	for _, x := range findings {
		set[x.convention] = true
	}
	return slices.SortedFunc(maps.Keys(set), func(a, b *convention) int { return strings.Compare(a.ID, b.ID) })
}
