package habits

import (
	"bytes"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/english"
)

const (
	tracedFiles = 6
	maxHunk     = 6 // lines; in a longer one, what replaces what is a guess
)

// An edit is a use of an API and what was written in its place.
type edit struct {
	landing       int
	file          string
	old, new      use
	before, after string // their lines
}

// A tracer finds the changes that removed an API.
type tracer struct {
	*project
	taken []*census
}

// trace reports whether the files that lost an API agree on what they took up for it, and that is still in use.
func (t *tracer) trace(ctx context.Context, d *decline) bool {
	// The last few files to give it up are often the odd ones.
	last := t.taken[slices.IndexFunc(t.taken, func(c *census) bool { return 2*c.uses[d.api] >= d.peak.uses[d.api] })]
	files := slices.DeleteFunc(slices.Clone(last.files[d.api]), func(name string) bool {
		return !d.gone.present[name] || slices.Contains(d.gone.files[d.api], name)
	})
	var known []int // most migrations are one change, so the last answer is tried first
	tried, votes := 0, map[string]int{}
	for i := range min(len(files), tracedFiles) {
		name := files[i*len(files)/min(len(files), tracedFiles)]
		tried++
		if tried > 3 && len(votes) == 0 || ctx.Err() != nil {
			return false
		}
		landing := t.removal(ctx, d.api, name, d.gone.landing, last.landing, known)
		known = append(known, landing)
		edits := editsOf(d.api, name, t.read(ctx, landing+1, name), t.read(ctx, landing, name))
		voted := map[string]bool{}
		for _, e := range edits {
			e.landing, e.file = landing, name
			d.edits = append(d.edits, e)
			if !voted[e.new.path] {
				voted[e.new.path] = true
				votes[e.new.path]++
			}
		}
	}
	successors := commonest(votes, 2)
	if len(successors) > 0 && successors[0] == "" {
		d.edits = slices.DeleteFunc(d.edits, func(e edit) bool { return e.new.path != "" })
		return votes[""] >= max(fewestFiles, (tried+1)/2)
	}
	successors = slices.DeleteFunc(successors, func(path string) bool { return path == "" })
	d.edits = slices.DeleteFunc(d.edits, func(e edit) bool {
		// Where a name gives way to its neighbour with other arguments, one way of using it was replaced and not the name.
		special := e.new.path == e.old.path && !e.renames()
		// Where an import gave way to another name and is still used, the two are for different things.
		special = special || e.old.qualifier == "" && d.name != "" && !e.keepsName() && t.taken[0].uses[d.api] > 0
		return special || !slices.Contains(successors, e.new.path) || t.taken[0].uses[e.new.api] == 0
	})
	replaced := map[string]bool{}
	for _, e := range d.edits {
		replaced[e.file] = true
	}
	d.successors = slices.DeleteFunc(successors, func(path string) bool {
		return !slices.ContainsFunc(d.edits, func(e edit) bool { return e.new.path == path })
	})
	return len(replaced) >= max(fewestFiles, (tried+1)/2) && (d.name == "" || len(d.successors) == 1 || d.language == lang.Java)
}

func (t *tracer) read(ctx context.Context, landing int, name string) []byte {
	data, _ := fs.ReadFile(t.repo.Tree(ctx, t.landings[landing].SHA), name) // A file that is not there uses nothing.
	return data
}

// removal bisects for a landing that took an API out of a file, which has it at older and not at newer.
func (t *tracer) removal(ctx context.Context, a api, name string, newer, older int, known []int) int {
	has := func(landing int) bool {
		data := t.read(ctx, landing, name)
		return bytes.Contains(data, []byte(a.path)) && bytes.Contains(data, []byte(a.name)) && scan(name, data).count(a) > 0
	}
	var guesses []int
	if len(known) > 0 {
		guesses = []int{known[len(known)-1], known[len(known)-1] + 1}
	}
	for older-newer > 1 {
		middle := (newer + older) / 2
		if len(guesses) > 0 {
			if newer < guesses[0] && guesses[0] < older {
				middle = guesses[0]
			}
			guesses = guesses[1:]
		}
		if has(middle) {
			older = middle
		} else {
			newer = middle
		}
	}
	return newer
}

// editsOf pairs the uses of an API in one revision of a file with what the next has in their place.
func editsOf(a api, name string, before, after []byte) []edit {
	r := rewritten{
		was: scan(name, before), is: scan(name, after), hunks: change.Diff(string(before), string(after)),
		oldLines: strings.Split(string(before), "\n"), newLines: strings.Split(string(after), "\n"),
	}
	var edits []edit
	for _, old := range r.was {
		switch {
		case old.api != a && old.whole() != a:
		case old.qualifier == "":
			edits = append(edits, r.forImport(a, old)...)
		default:
			edits = append(edits, r.forUse(a, old)...)
		}
	}
	return edits
}

// rewritten is two revisions of a file.
type rewritten struct {
	was, is            uses
	oldLines, newLines []string
	hunks              []change.Hunk
}

func (r rewritten) edit(old, next use) edit {
	return edit{old: old, new: next, before: strings.TrimSpace(r.oldLines[old.line-1]), after: strings.TrimSpace(r.newLines[next.line-1])}
}

// forImport looks among all the new imports, since they are sorted anew. The same name from
// another module is the successor; failing that any may be, and the other files must tell.
func (r rewritten) forImport(a api, old use) []edit {
	var edits []edit
	for _, u := range r.is {
		if u.qualifier != "" || u.whole() == a || slices.ContainsFunc(r.was, func(v use) bool { return v.api == u.api }) {
			continue
		}
		e := r.edit(old, u)
		if e.keepsName() {
			return []edit{e}
		}
		if u.language == lang.Java {
			edits = append(edits, e)
		}
	}
	return edits
}

// forUse returns the likeliest successor on the lines that took the place of a use, if there is one.
func (r rewritten) forUse(a api, old use) []edit {
	const alike = 0.5
	first, last, from, to := counterpart(r.hunks, old.line)
	var best edit
	likeness := 0.0
	for _, u := range r.is {
		had := func(v use) bool { return v.api == u.api && from <= v.line && v.line <= to }
		if u.line < first || u.line > last || u.qualifier == "" || u.whole() == a || u.api == a || slices.ContainsFunc(r.was, had) {
			continue
		}
		if e := r.edit(old, u); e.likeness() > likeness {
			best, likeness = e, e.likeness()
		}
	}
	if likeness < alike && first == last && first <= len(r.newLines) && a.name != "" && r.is.count(a) == 0 {
		// Plain syntax may have taken its place, as `X | None` did that of Optional[X].
		best = r.edit(old, use{line: first})
		likeness = best.likeness()
	}
	if likeness < alike {
		return nil
	}
	return []edit{best}
}

// counterpart returns the new lines that stand for an old one, and the old lines that they stand for.
func counterpart(hunks []change.Hunk, line int) (first, last, from, to int) {
	shift := 0
	for _, h := range hunks {
		switch {
		case line >= h.OldStart+h.OldLines:
			shift = h.NewStart + h.NewLines - h.OldStart - h.OldLines
		case line < h.OldStart:
		case h.OldLines == h.NewLines:
			shift = h.NewStart - h.OldStart
		case max(h.OldLines, h.NewLines) <= maxHunk:
			return h.NewStart, h.NewStart + h.NewLines - 1, h.OldStart, h.OldStart + h.OldLines - 1
		default:
			return 0, -1, 0, -1
		}
	}
	return line + shift, line + shift, line, line
}

// likeness is the share of words, the two names aside, that the shorter line has in the other. The same name counts for much.
func (e edit) likeness() float64 {
	words := func(line string, u use) []string {
		return english.Words(strings.Replace(line, u.written(), " ", 1))
	}
	a, b, shared := words(e.before, e.old), words(e.after, e.new), 0
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, word := range a {
		if slices.Contains(b, word) {
			shared++
		}
	}
	score := float64(shared+1) / float64(len(a)+1)
	if e.old.name == e.new.name && e.old.name != "" {
		score += 0.3
	}
	if e.renames() {
		score++
	}
	return score
}

// renames reports whether the edit changed nothing but the name.
func (e edit) renames() bool {
	return strings.ReplaceAll(e.before, e.old.written(), e.new.written()) == e.after
}

// keepsName reports whether an import brings the same name from another module, or differs only in the module.
func (e edit) keepsName() bool {
	if e.old.name != "" {
		return path.Ext("."+e.old.name) == path.Ext("."+e.new.name)
	}
	i := strings.LastIndex(e.before, e.old.path)
	return i >= 0 && e.before[:i]+e.new.path+e.before[i+len(e.old.path):] == e.after
}
