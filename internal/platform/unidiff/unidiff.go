// Package unidiff reads unified diffs. Unlike a patch library, it accepts a hunk
// that is shorter than its header says: forges cut one off at the commented line.
package unidiff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Side is one of the two texts that a diff compares, spelled as in a history.
type Side = string

// The sides of a diff.
const (
	New Side = "new"
	Old Side = "old"
)

// A Hunk is a part of a unified diff.
type Hunk struct {
	OldStart, NewStart int      // of the first line, or of the line after the gap on an empty side
	Lines              []string // each with its ' ', '+' or '-'
}

var header = lazy.Regexp(`^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@`)

// Header reads a line such as "@@ -1,2 +1,3 @@".
func Header(line string) (change.Hunk, bool) {
	m := header().FindStringSubmatch(line)
	if m == nil {
		return change.Hunk{}, false
	}
	var h change.Hunk
	h.OldStart, h.OldLines = span(m[1], m[2])
	h.NewStart, h.NewLines = span(m[3], m[4])
	return h, true
}

func span(first, count string) (start, lines int) {
	start, _ = strconv.Atoi(first) // The expression lets only short numbers through.
	if count == "" {
		return start, 1
	}
	lines, _ = strconv.Atoi(count)
	if lines == 0 {
		start++ // A diff names the line before a gap, and change.Hunk the one after.
	}
	return start, lines
}

// Parse returns the hunks of one file's diff.
func Parse(diff string) []Hunk {
	var hunks []Hunk
	for line := range strings.Lines(diff) {
		line = strings.TrimRight(line, "\r\n")
		if line == "" {
			line = " " // Mailers and editors strip the mark from an empty line.
		}
		if h, ok := Header(line); ok {
			hunks = append(hunks, Hunk{OldStart: h.OldStart, NewStart: h.NewStart})
		} else if n := len(hunks); n > 0 && strings.ContainsRune(" +-", rune(line[0])) {
			hunks[n-1].Lines = append(hunks[n-1].Lines, line)
		}
	}
	return hunks
}

// Last returns the last hunk of a diff.
func Last(diff string) (Hunk, bool) {
	hunks := Parse(diff)
	if len(hunks) == 0 {
		return Hunk{}, false
	}
	return hunks[len(hunks)-1], true
}

// start returns the number of a side's first line, and the mark of the lines that it lacks.
func (h Hunk) start(side Side) (first int, other byte) {
	if side == Old {
		return h.OldStart, '+'
	}
	return h.NewStart, '-'
}

// Side returns the text of the lines on one side, and the number of the first.
func (h Hunk) Side(side Side) (lines []string, first int) {
	first, other := h.start(side)
	for _, line := range h.Lines {
		if line[0] != other {
			lines = append(lines, line[1:])
		}
	}
	return lines, first
}

// LastLine returns the number of a side's last line.
func (h Hunk) LastLine(side Side) int {
	lines, first := h.Side(side)
	return max(first+len(lines)-1, 0)
}

// Tail returns the last n lines of a side.
func (h Hunk) Tail(side Side, n int) []string {
	lines, _ := h.Side(side)
	return lines[min(max(len(lines)-n, 0), len(lines)):]
}

// UpTo cuts the hunk after a line of one side, and reports whether it has that line.
func (h Hunk) UpTo(side Side, line int) (Hunk, bool) {
	at, other := h.start(side)
	for i, text := range h.Lines {
		if text[0] == other {
			continue
		}
		if at == line {
			h.Lines = slices.Clip(h.Lines[:i+1])
			return h, true
		}
		at++
	}
	return h, false
}
