package check

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
)

// forgiveMoves drops the findings in declarations that the change moved,
// unedited, out of another file, as when a file is split in two.
func (r *run) forgiveMoves(ctx context.Context) {
	// A moved declaration's first line is new in one file and gone from another.
	byFirstLine := map[string][]found{}
	type move struct {
		convention, normal string
		context            int
	}
	number := numberer()
	for _, f := range r.files {
		listed := map[move]bool{}
		for _, x := range f.found {
			if key := (move{convention: x.Convention, context: number(x.context)}); !listed[key] && x.Declaration != "" && f.Wrote(x.Line) {
				listed[key] = true
				first, _, _ := strings.Cut(x.context, "\n")
				byFirstLine[first] = append(byFirstLine[first], x)
			}
		}
	}
	gone := map[move]int{}
	for _, f := range r.files {
		if len(byFirstLine) == 0 || ctx.Err() != nil {
			return
		}
		left := r.movedOutOf(f, byFirstLine)
		if len(left) == 0 {
			continue
		}
		moved := map[int]bool{}
		for _, x := range left {
			moved[number(x.context)] = true
		}
		for _, x := range r.analyzeBase(ctx, f, conventionsOf(left)).found {
			if n := number(x.context); moved[n] {
				gone[move{x.Convention, x.normal, n}]++
			}
		}
	}
	for _, f := range r.files {
		f.found = slices.DeleteFunc(f.found, func(x found) bool {
			key := move{x.Convention, x.normal, number(x.context)}
			gone[key]--
			return gone[key] >= 0
		})
	}
}

// numberer gives equal texts one number. It remembers the last, so that a long
// declaration is not hashed again for each of its findings.
func numberer() func(text string) int {
	numbers, last, n := map[string]int{"": 0}, "", 0
	return func(text string) int {
		if text != last {
			var known bool
			if n, known = numbers[text]; !known {
				n = len(numbers)
				numbers[text] = n
			}
		}
		last = text
		return n
	}
}

// movedOutOf returns the findings of other files whose declarations stood in f at base and no longer do.
func (r *run) movedOutOf(f *file, byFirstLine map[string][]found) []found {
	if f.Removed == 0 && f.Status != change.Deleted || lang.Of(f.Path) == lang.None || !f.checked(nil) {
		return nil
	}
	content, err := fs.ReadFile(r.change.Base, cmp.Or(f.OldPath, f.Path))
	if err != nil {
		return nil
	}
	after, _ := r.text(f)
	stays := map[string]bool{}
	for _, x := range standingIn(after, byFirstLine) {
		stays[x.context] = true
	}
	return slices.DeleteFunc(standingIn(string(content), byFirstLine), func(x found) bool { return x.Path == f.Path || stays[x.context] })
}

// standingIn returns the findings whose declarations are in a text.
func standingIn(text string, byFirstLine map[string][]found) (list []found) {
	for rest := text; rest != ""; {
		line, next, _ := strings.Cut(rest, "\n")
		for _, x := range byFirstLine[line] {
			if strings.HasPrefix(rest, x.context) {
				list = append(list, x)
			}
		}
		rest = next
	}
	return list
}
