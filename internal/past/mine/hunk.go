package mine

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The sides of a diff, as the history format spells them.
const (
	newSide = "new"
	oldSide = "old"
)

// The most code that a thread keeps in one field. The byte limit is for minified files.
const (
	maxLines = 40
	maxBytes = 16 << 10
)

// A hunk is a part of a unified diff. GitHub's stop at the commented line
// whatever their header says, which is why a diff parser refuses them.
type hunk struct {
	oldStart, newStart int      // of the first line, or of the line after the gap on an empty side
	lines              []string // each with its ' ', '+' or '-'
}

var hunkHeader = regexp.MustCompile(`^@@ -(\d{1,9})(,\d+)? \+(\d{1,9})(,\d+)? @@`)

// parseHunks reads the hunks of one file's diff.
func parseHunks(diff string) []hunk {
	var hunks []hunk
	for line := range strings.Lines(diff) {
		line = strings.TrimRight(line, "\r\n")
		if m := hunkHeader.FindStringSubmatch(line); m != nil {
			hunks = append(hunks, hunk{oldStart: start(m[1], m[2]), newStart: start(m[3], m[4])})
		} else if n := len(hunks); n > 0 && line == "" {
			hunks[n-1].lines = append(hunks[n-1].lines, " ")
		} else if n > 0 && strings.ContainsRune(" +-", rune(line[0])) {
			hunks[n-1].lines = append(hunks[n-1].lines, line)
		}
	}
	return hunks
}

func start(line, count string) int {
	n, _ := strconv.Atoi(line)
	if count == ",0" {
		n++
	}
	return n
}

// parseHunk returns the last hunk of a diff.
func parseHunk(diff string) (hunk, bool) {
	hunks := parseHunks(diff)
	if len(hunks) == 0 {
		return hunk{}, false
	}
	return hunks[len(hunks)-1], true
}

// side returns the text of the lines on one side, and the number of the first.
func (h hunk) side(side string) (lines []string, first int) {
	other, first := byte('-'), h.newStart
	if side == oldSide {
		other, first = '+', h.oldStart
	}
	for _, line := range h.lines {
		if line[0] != other {
			lines = append(lines, line[1:])
		}
	}
	return lines, first
}

func (h hunk) lastLine(side string) int {
	lines, first := h.side(side)
	return max(first+len(lines)-1, 0)
}

// tail returns the last n lines of a side.
func (h hunk) tail(side string, n int) []string {
	lines, _ := h.side(side)
	return lines[min(max(len(lines)-n, 0), len(lines)):]
}

// upTo cuts the hunk after a line of one side, and reports whether it has that line.
func (h hunk) upTo(side string, line int) (hunk, bool) {
	other, at := byte('-'), h.newStart
	if side == oldSide {
		other, at = '+', h.oldStart
	}
	for i, text := range h.lines {
		if text[0] == other {
			continue
		}
		if at++; at-1 == line {
			h.lines = slices.Clip(h.lines[:i+1])
			return h, true
		}
	}
	return h, false
}

// String writes the hunk's last lines, with a header that fits them.
func (h hunk) String() string {
	cut := max(len(h.lines)-maxLines, 0)
	dropped, kept := hunk{lines: h.lines[:cut]}, hunk{lines: h.lines[cut:]}
	span := func(side string, first int) string {
		before, _ := dropped.side(side)
		lines, _ := kept.side(side)
		if first += len(before); len(lines) == 0 {
			first = max(first-1, 0)
		}
		return fmt.Sprintf("%d,%d", first, len(lines))
	}
	body := excerpt(kept.lines)
	if body == "" {
		return ""
	}
	return fmt.Sprintf("@@ -%s +%s @@\n%s", span(oldSide, h.oldStart), span(newSide, h.newStart), body)
}

// excerpt joins lines, or returns "" if they are too many or too long to keep.
func excerpt(lines []string) string {
	text := strings.Join(lines, "\n")
	if len(lines) > maxLines || len(text) > maxBytes {
		return ""
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
