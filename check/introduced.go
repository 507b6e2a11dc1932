package check

import (
	"sort"

	"github.com/lore/lore/check/change"
)

// An identity is what a finding at head shares with the same finding at base.
type identity struct {
	convention, text, declaration string
	line, column, hunk            int
}

// introduced returns the findings of a file that have no counterpart in the same declaration on its other side.
// Each finding at base excuses one at head, and the surest pairings go first,
// so that of two equal violations the one on the new line is left.
func introduced(f change.File, base, head []found) (gone, left []found) {
	carried := func(x found) int {
		line, _ := f.OldLine(x.Line) // 0, which nothing at base has, if the change wrote the line
		return line
	}
	stages := []struct{ atBase, atHead func(found) identity }{
		{ // The same text on a line that was carried over.
			func(x found) identity { return identity{text: x.normal, line: x.Line} },
			func(x found) identity { return identity{text: x.normal, line: carried(x)} },
		},
		{ // The same start: a match of several lines, edited further down.
			func(x found) identity { return identity{line: x.Line, column: x.Column} },
			func(x found) identity { return identity{line: carried(x), column: x.Column} },
		},
		{ // The same text on a rewritten line: only what surrounds it changed.
			func(x found) identity { return identity{text: x.normal, hunk: hunkOf(f, x.Line, oldSide, -1)} },
			func(x found) identity { return identity{text: x.normal, hunk: hunkOf(f, x.Line, newSide, -2)} },
		},
		{ // The same text anywhere.
			func(x found) identity { return identity{text: x.normal} },
			func(x found) identity { return identity{text: x.normal} },
		},
	}
	for _, stage := range stages {
		base, head = cancel(base, head, stage.atBase, stage.atHead)
	}
	return base, head
}

// cancel removes the findings that pair off by identity.
func cancel(base, head []found, atBase, atHead func(found) identity) (restOfBase, restOfHead []found) {
	key := func(of func(found) identity, x found) identity {
		id := of(x)
		id.convention, id.declaration = x.Convention, x.Declaration
		return id
	}
	unpaired := map[identity]int{}
	for _, x := range base {
		unpaired[key(atBase, x)]++
	}
	for _, x := range head {
		if id := key(atHead, x); unpaired[id] > 0 {
			unpaired[id]--
		} else {
			restOfHead = append(restOfHead, x)
		}
	}
	for _, x := range base {
		if id := key(atBase, x); unpaired[id] > 0 {
			unpaired[id]--
			restOfBase = append(restOfBase, x)
		}
	}
	return restOfBase, restOfHead
}

func oldSide(h change.Hunk) (start, lines int) { return h.OldStart, h.OldLines }
func newSide(h change.Hunk) (start, lines int) { return h.NewStart, h.NewLines }

// hunkOf returns the index of the hunk that holds a line of one side, or else none.
func hunkOf(f change.File, line int, side func(change.Hunk) (start, lines int), none int) int {
	i := sort.Search(len(f.Hunks), func(i int) bool {
		start, lines := side(f.Hunks[i])
		return start+lines > line
	})
	if i < len(f.Hunks) {
		if start, _ := side(f.Hunks[i]); start <= line {
			return i
		}
	}
	return none
}
