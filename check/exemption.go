package check

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// listExemptions reports each way in which the change itself put code out of reach.
func (r *run) listExemptions() {
	vendored := map[string]int{}
	for _, f := range r.files {
		if f.Status == change.Deleted {
			continue
		}
		moved := f.Status == change.Renamed
		switch {
		case r.change.All:
		case f.excluded && moved && !rules.Match(r.Exclude, f.OldPath):
			r.exempt(Excluded, f.Path, "moved from "+f.OldPath+" to an excluded path")
		case f.excluded:
		case f.vendored && moved && !isVendored(f.OldPath):
			r.exempt(Vendored, f.Path, "moved from "+f.OldPath+" into vendored code")
		case f.vendored && f.Status == change.Added:
			vendored[vendorFolder(f.Path)]++
		case f.generated && !r.wasGenerated(f):
			r.exempt(Generated, f.Path, "marked as generated")
		case f.Special && lang.Go.Has(f.Path):
			r.exempt(Excluded, f.Path, "a link, which Go compiles and lore does not follow")
		case moved:
			r.listEscapes(f)
		}
		r.listIgnores(f)
		r.listSilencers(f)
		r.listAttributes(f)
	}
	for _, folder := range slices.Sorted(maps.Keys(vendored)) {
		r.exempt(Vendored, folder, fmt.Sprintf("new vendored files: %d", vendored[folder]))
	}
}

// listEscapes lists the conventions whose own exclude a file was moved into.
func (r *run) listEscapes(f *file) {
	for _, c := range r.conventions {
		if c.Covers(f.OldPath) && rules.Match(c.Exclude, f.Path) && (!c.onCode() || c.parses(f.Path)) {
			r.result.Exemptions = append(r.result.Exemptions, Exemption{
				Kind: Excluded, Path: f.Path, Convention: c.ID, Reason: "moved from " + f.OldPath + " to a path that the convention excludes",
			})
		}
	}
}

func (r *run) exempt(kind ExemptionKind, path, reason string) {
	r.result.Exemptions = append(r.result.Exemptions, Exemption{Kind: kind, Path: path, Reason: reason})
}

func (r *run) wasGenerated(f *file) bool {
	if f.Status == change.Added {
		return false
	}
	content, err := fs.ReadFile(r.change.Base, f.OldPath)
	return err == nil && isGenerated(r.baseAttributes, f.OldPath, content)
}

// listIgnores lists the lore:ignore comments that the change wrote, and says of each that does nothing why.
func (r *run) listIgnores(f *file) {
	if f.generated {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(f.ignores.byID)) {
		c := r.byID(id)
		for _, i := range f.ignores.byID[id] {
			if c == nil || !f.Wrote(i.line) {
				continue
			}
			note := ""
			switch {
			case !c.Ignorable():
				note = "has no effect: the convention allows no ignores"
			case i.reason == "":
				note = "has no effect without a reason; write one after the id"
			default:
				r.result.Exemptions = append(r.result.Exemptions, Exemption{Kind: Ignored, Path: f.Path, Line: i.line, Convention: id, Reason: i.reason})
				if !i.used && c.Judge == nil && len(f.skips) == 0 {
					note = "silences nothing; put it on the line or just above it, or remove it"
				}
			}
			if note != "" {
				r.result.Notes = append(r.result.Notes, fmt.Sprintf("%s:%d: %s %s %s", f.Path, i.line, ignoreWord, id, note))
			}
		}
	}
}
