package check

import (
	"bytes"
	"unicode/utf8"
)

// A cursor is a place in one file. Moving along a line costs the distance
// moved, so that many findings on one long line take linear time.
type cursor struct {
	line              string // without its newline
	lineStart, offset int
	column            int
}

func (c *cursor) move(content []byte, offset int) {
	switch {
	// From or to a line's very start, the count is made afresh, since a byte order mark is no column.
	case min(offset, c.offset) <= c.lineStart || offset > c.lineStart+len(c.line):
		before, line := lineAround(content, offset)
		c.line, c.lineStart, c.column = line, offset-len(before), column(before)
	case offset < c.offset:
		c.column -= utf8.RuneCount(content[offset:c.offset])
	default:
		c.column += utf8.RuneCount(content[c.offset:offset])
	}
	c.offset = offset
}

// lineAround returns the line that holds an offset, and the part of it before that offset.
func lineAround(content []byte, offset int) (before, line string) {
	start := bytes.LastIndexByte(content[:offset], '\n') + 1
	rest, _, _ := bytes.Cut(content[start:], []byte("\n"))
	return shared(content[start:offset]), shared(rest)
}
