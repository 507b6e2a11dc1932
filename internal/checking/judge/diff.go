package judge

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

const (
	contextLines = 3
	maxPartSize  = 12 << 10 // a longer diff of one file is split

	// maxDiffSize is more than all of a convention's questions hold, so the rest need not be read.
	maxDiffSize = (maxQuestions + 1) * maxQuestionSize
)

// A fileDiff is what the model may see of one file.
type fileDiff struct {
	parts []*part
	facts []*part
	err   error
}

// A revision is a file's text before and after the change.
type revision struct {
	change.File
	before, after []string
	outline       outline
}

func (h *hearing) diff(f change.File) fileDiff {
	if _, done := h.diffs[f.Path]; !done {
		h.diffs[f.Path] = h.excerpt(f, 0, 0)
	}
	return h.diffs[f.Path]
}

// excerpt returns a file's diff, with what encloses each edit. If from is not
// zero, it returns only what is around the lines from..to.
func (h *hearing) excerpt(f change.File, from, to int) fileDiff {
	if f.Special || from == 0 && len(f.Hunks) == 0 && f.Status != change.Added && f.Status != change.Deleted {
		return fileDiff{}
	}
	before, err := h.read(h.change.Base, f.OldPath, f.Status != change.Added)
	if err != nil {
		return fileDiff{err: err}
	}
	after, err := h.read(h.change.Head, f.Path, f.Status != change.Deleted)
	if err != nil {
		return fileDiff{err: err}
	}
	r := revision{File: f, before: splitLines(before), after: splitLines(after)}
	if f.Status == change.Added || f.Status == change.Deleted {
		r.Hunks = []change.Hunk{{OldStart: 1, OldLines: len(r.before), NewStart: 1, NewLines: len(r.after)}}
	}
	var diff fileDiff
	if !h.NoFacts {
		r.outline = outlineOf(f.Path, after)
		diff.facts = append(h.folderParts([]change.File{f}), exportsPart(f.Path, outlineOf(f.Path, before), r.outline)...)
	}
	diff.parts = h.diffParts(f, r.lines(from, max(from, to)))
	return diff
}

// read returns no text for a binary file.
func (h *hearing) read(tree fs.FS, path string, exists bool) (string, error) {
	if !exists {
		return "", nil
	}
	data, err := fs.ReadFile(tree, path)
	if err != nil || bytes.IndexByte(data[:min(len(data), 8000)], 0) >= 0 {
		return "", err
	}
	if bytes.Contains(data, []byte("PRIVATE KEY")) {
		return h.client.Redact(string(data)), nil // An edit in the middle of a key does not show what it is.
	}
	return string(data), nil
}

// lines interleaves the two sides, leaving out what is far from the lines of interest.
func (r revision) lines(from, to int) []line {
	shown := make([]bool, len(r.after)+2)
	show := func(first, last int) {
		for _, s := range append(r.outline.around(first, last), span{first - contextLines, last + contextLines}) {
			for n := max(s.first, 1); n <= min(s.last, len(r.after)+1); n++ {
				shown[n] = true
			}
		}
	}
	if from > 0 {
		show(from, to)
	} else {
		for _, hunk := range r.Hunks {
			show(hunk.NewStart, hunk.NewStart+hunk.NewLines-1)
		}
	}

	var lines []line
	total := 0
	emit := func(mark byte, text string, number int) {
		if total += min(len(text), maxLineLength) + 2; total <= maxDiffSize {
			lines = append(lines, line{mark: mark, text: text, number: min(number, len(r.after)), decl: r.outline.name(number)})
		}
	}
	hunks := r.Hunks
	for n := 1; n <= len(r.after)+1; n++ {
		if shown[n] && !shown[n-1] && len(lines) > 0 {
			emit(gap, "@", n)
		}
		for ; len(hunks) > 0 && hunks[0].NewStart <= n; hunks = hunks[1:] {
			for old := max(hunks[0].OldStart, 1); shown[n] && old < hunks[0].OldStart+hunks[0].OldLines && old <= len(r.before); old++ {
				emit(removed, r.before[old-1], n)
			}
		}
		switch {
		case !shown[n] || n > len(r.after):
		case r.Wrote(n):
			emit(added, r.after[n-1], n)
		default:
			emit(unchanged, r.after[n-1], n)
		}
	}
	return lines
}

// diffParts redacts and bounds the lines, and splits them into parts, between edits where it can.
func (h *hearing) diffParts(f change.File, lines []line) []*part {
	var parts []*part
	room := 0
	for i, l := range lines {
		text := clean(h.client.Redact(l.text[:min(len(l.text), 8*maxLineLength)]))
		l.text = escape.Cut(text, maxLineLength)
		if room -= len(l.text) + 2; room < 0 || l.mark == gap && !fits(lines[i+1:], room) {
			room = maxPartSize - len(l.text) - 2
			parts = append(parts, &part{sight: rules.SeesDiff, heading: fmt.Sprintf("Diff of %s (%s)", f.Path, status(f)), path: f.Path})
		}
		p := parts[len(parts)-1]
		if l.text != text && l.mark == added {
			p.omitted = fmt.Sprintf("the model saw only the first %d characters of a line", maxLineLength)
		}
		p.lines = append(p.lines, l)
	}
	for i, p := range parts {
		if len(parts) > 1 {
			p.heading = strings.TrimSuffix(p.heading, ")") + fmt.Sprintf(", part %d of %d)", i+1, len(parts))
		}
	}
	return parts
}

// fits reports whether the lines up to the next gap fit in the room that is left.
func fits(lines []line, room int) bool {
	if end := slices.IndexFunc(lines, func(l line) bool { return l.mark == gap }); end >= 0 {
		lines = lines[:end]
	}
	return size([]*part{{lines: lines}}) <= room
}
