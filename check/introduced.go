package check

import (
	"go/token"
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/check/change"
)

// An identity is what a finding at head shares with the same finding at base.
type identity struct {
	convention, text, declaration string
	line, column, hunk            int
}

// introduced returns the findings at head that have no counterpart at base.
// Each finding at base excuses one at head, and the surest pairings go first,
// so that of two equal violations the one on the new line is left.
func introduced(f change.File, base, head []found) []found {
	carried := func(x found) int {
		line, _ := f.OldLine(x.Line) // 0, which nothing at base has, if the change wrote the line
		return line
	}
	stages := []struct{ atBase, atHead func(found) identity }{
		{ // The same text on a line that was carried over, even if its function was renamed.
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
		{ // The same text anywhere in the declaration.
			func(x found) identity { return identity{text: x.normal, declaration: x.Declaration} },
			func(x found) identity { return identity{text: x.normal, declaration: x.Declaration} },
		},
	}
	for _, stage := range stages {
		base, head = cancel(base, head, stage.atBase, stage.atHead)
	}
	if len(base)*len(head) > maxRenamings {
		return head
	}
	return slices.DeleteFunc(head, func(x found) bool {
		i := slices.IndexFunc(base, func(old found) bool {
			return old.Convention == x.Convention && hunkOf(f, old.Line, oldSide, -1) == hunkOf(f, x.Line, newSide, -2) && renamed(old, x)
		})
		if i >= 0 {
			base = slices.Delete(base, i, i+1)
		}
		return i >= 0
	})
}

// maxRenamings bounds the pairs of findings that are compared one with another.
const maxRenamings = 10_000

// renamed reports whether two matches of a pattern differ only in variables that the change
// renamed throughout their function. An analyzer's finding may be about the very name.
func renamed(old, x found) bool {
	was, is := strings.Fields(old.normal), strings.Fields(x.normal)
	if !x.convention.isPattern() || len(was) != len(is) || len(is) < 2 || x.context == "" {
		return false
	}
	uses := func(code, name string) int {
		return len(slices.DeleteFunc(strings.Fields(normalCode(code)), func(word string) bool { return word != name }))
	}
	for i := range was {
		if was[i] == is[i] {
			continue
		}
		variable := token.IsIdentifier(was[i]) && token.IsIdentifier(is[i]) && (i == 0 || is[i-1] != ".") && (i+1 == len(is) || is[i+1] != "(")
		// One that stands only in the match was not declared there, so another thing took its place.
		if !variable || uses(old.context, was[i]) < 2 || uses(x.context, was[i])+uses(old.context, is[i]) > 0 {
			return false
		}
	}
	return true
}

// cancel removes the findings that pair off by identity.
func cancel(base, head []found, atBase, atHead func(found) identity) (restOfBase, restOfHead []found) {
	key := func(of func(found) identity, x found) identity {
		id := of(x)
		id.convention = x.Convention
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
