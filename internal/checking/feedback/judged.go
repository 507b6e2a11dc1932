package feedback

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/forge"
)

// alreadyThere returns those of a model's findings whose object was part of the
// change at an earlier revision. Asking the model about that revision would cost
// a second time, and it might answer otherwise than the maintainer saw.
func alreadyThere(findings []check.Finding, then, now *change.Change) []check.Finding {
	return only(findings, func(f check.Finding) bool {
		switch {
		case f.Part == string(forge.Title):
			return then.Title == now.Title
		case f.Part == string(forge.Description):
			return then.Description == now.Description
		case f.Commit != "":
			i := slices.IndexFunc(now.Commits, func(c change.Commit) bool { return c.SHA == f.Commit })
			return i >= 0 && slices.ContainsFunc(then.Commits, func(c change.Commit) bool {
				return c.Subject == now.Commits[i].Subject && c.Body == now.Commits[i].Body
			})
		}
		before, after := patchOf(then, f.Path), patchOf(now, f.Path)
		switch {
		case before == nil || after == nil:
			return false
		case f.Text == "": // about the file's place in the tree
			return true
		case f.Source != "" && f.Line > 0 && f.Line <= len(after.head) && after.Wrote(f.Line):
			// Where an equal line has been pushed since, the neighbours tell the two apart.
			return slices.ContainsFunc([]int{0, 2}, func(radius int) bool {
				text := after.around(f.Line, radius)
				return before.count(text, radius) >= after.count(text, radius)
			})
		}
		// A line that was removed or left alone is wrong through the rest of the file's diff.
		return slices.Equal(before.diff(), after.diff())
	})
}

// A patch is what a change did to one file, without white space around lines.
type patch struct {
	change.File
	base, head []string
}

func patchOf(c *change.Change, path string) *patch {
	i := slices.IndexFunc(c.Files, func(f change.File) bool { return f.Path == path })
	if i < 0 {
		return nil
	}
	return &patch{File: c.Files[i], base: linesOf(c.Base, c.Files[i].OldPath), head: linesOf(c.Head, path)}
}

func linesOf(tree fs.FS, path string) (lines []string) {
	data, _ := fs.ReadFile(tree, path) // One side of an added or deleted file is absent.
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func (p *patch) around(line, radius int) []string {
	return p.head[max(line-1-radius, 0):min(line+radius, len(p.head))]
}

// count says how many of the lines that the change wrote stand in this text.
func (p *patch) count(text []string, radius int) (n int) {
	for line := 1; line <= len(p.head); line++ {
		if p.Wrote(line) && slices.Equal(p.around(line, radius), text) {
			n++
		}
	}
	return n
}

// diff lists the lines removed and written, without their numbers, which a rebase moves.
func (p *patch) diff() []string {
	if p.Status == change.Added || p.Status == change.Deleted {
		return slices.Concat(p.base, []string{"\n"}, p.head)
	}
	part := func(lines []string, start, n int) []string {
		from := min(max(start-1, 0), len(lines))
		return lines[from:min(from+n, len(lines))]
	}
	var removed, written []string
	for _, h := range p.Hunks {
		removed = append(removed, part(p.base, h.OldStart, h.OldLines)...)
		written = append(written, part(p.head, h.NewStart, h.NewLines)...)
	}
	return slices.Concat(removed, []string{"\n"}, written)
}
