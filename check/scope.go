package check

import (
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// sawAtBase reports whether a convention looked at a file before the change. If it did not,
// all that the file holds is new to it, even if the file was only renamed, and excuses nothing.
func (r *run) sawAtBase(c *convention, f *file) bool {
	old := f.OldPath
	switch {
	case old == "" || !c.Covers(old) || rules.Match(r.Exclude, old) || c.onCode() && !c.parses(old):
		return false
	case promoted(old, f.Path):
		return false
	case isVendored(old) && !slices.Contains(c.Include, rules.Vendored):
		return false
	}
	return slices.Contains(c.Include, rules.Generated) || !f.generatedAtBase()
}

// promoted reports whether code that goes from one path to another leaves the tests. What a project put up
// with in a test it has not accepted in its product, even under a convention that looks at both.
func promoted(from, to string) bool { return from != to && lang.IsTest(from) && !lang.IsTest(to) }

// markerLines is how far down a file an edit is taken to be able to remove its generated marker.
const markerLines = 200

// lostMarker reports whether a file that is not generated now may have been, which spares reading most files at base.
func (f *file) lostMarker() bool {
	return f.Status != change.Modified || slices.ContainsFunc(f.Hunks, func(h change.Hunk) bool { return h.OldStart <= markerLines })
}

// shownTo returns a file as a convention's judge should see it: as added, if the change brought it into the convention's scope.
func (r *run) shownTo(c *convention, f *file) change.File {
	if f.Status == change.Added || f.Status == change.Deleted || r.sawAtBase(c, f) {
		return f.File
	}
	content, err := r.read(f)
	if err != nil || len(content) == 0 || isBinary(content) {
		return f.File
	}
	lines := len(lang.LinesOf(content))
	return change.File{Path: f.Path, Status: change.Added, Added: lines, Hunks: []change.Hunk{{OldStart: 1, NewStart: 1, NewLines: lines}}}
}

// removed reports whether the change took out or rewrote a line of the base.
func (f *file) removed(line int) bool {
	return f.Status == change.Deleted || hunkOf(f.File, line, oldSide, -1) >= 0
}
