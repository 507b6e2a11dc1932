package group

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/past/review"
)

// traits collects the names of what holds.
type traits []string

func (t *traits) add(name string, holds bool) {
	if holds {
		*t = append(*t, name)
	}
}

// layoutOf describes what the tokens of the commented lines do not show: their white space and their place.
func layoutOf(r *review.Comment) []string {
	t := traits{"on " + string(r.Place)}
	if r.Place == review.OnChange {
		return t
	}
	lines := strings.Split(r.Lines, "\n")
	last, above := lines[len(lines)-1], r.Above[strings.LastIndexByte(r.Above, '\n')+1:]
	trimmed := strings.TrimSpace(last)
	t.add("whole file", r.Path != "" && r.Start == 0)
	t.add("top of the file", r.Start > 0 && r.Start <= 10)
	t.add("several lines", len(lines) > 2)
	t.add("blank", r.Start > 0 && trimmed == "")
	t.add("after a blank", r.Above != "" && strings.TrimSpace(above) == "")
	t.add("trailing space", last != strings.TrimRight(last, " \t"))
	t.add("tab", strings.Contains(last, "\t"))
	t.add("two spaces", strings.Contains(trimmed, "  "))
	for _, width := range []int{72, 80, 100, 120} {
		t.add("over "+strconv.Itoa(width), len(last) > width)
	}
	if trimmed == "" {
		return t
	}
	t.add("ends in "+trimmed[len(trimmed)-1:], strings.ContainsAny(trimmed[len(trimmed)-1:], `{}():;,.\>`))
	if above = strings.TrimRight(above, " \t"); above != "" && strings.ContainsAny(above[len(above)-1:], `(,=\+`) {
		t = append(t, "continued", "indented by "+strconv.Itoa(min(indent(lines[0])-indent(above), 12)))
	}
	return t
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// editKindOf describes an edit apart from its names, so that two deletions or two re-indentations look alike.
func editKindOf(r *review.Comment, gone, come []string) []string {
	if !r.Edit.Known {
		return nil
	}
	before, after := r.Edit.Narrow(r.Lines)
	old, now := strings.Split(before, "\n"), strings.Split(after, "\n")
	same := len(gone)+len(come) == 0
	reordered := same && strings.Join(strings.Fields(before), "") != strings.Join(strings.Fields(after), "")
	respaced := same && !reordered
	var t traits
	t.add("deleted", strings.TrimSpace(after) == "" && !same)
	t.add("only took out", len(gone) > 0 && len(come) == 0)
	t.add("only put in", len(gone) == 0 && len(come) > 0)
	t.add("one for another", len(gone) == 1 && len(come) == 1)
	t.add("reordered", reordered)
	t.add("respaced", respaced)
	t.add("joined", respaced && len(now) < len(old))
	t.add("split", respaced && len(now) > len(old))
	t.add("indented", respaced && indent(before) != indent(after))
	t.add("blank line gone", count(old, isBlank) > count(now, isBlank))
	t.add("blank line added", after != "" && count(old, isBlank) < count(now, isBlank))
	t.add("comment gone", count(old, review.IsComment) > count(now, review.IsComment))
	t.add("comment added", count(old, review.IsComment) < count(now, review.IsComment))
	plain := func(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "") }
	t.add("recased", slices.ContainsFunc(first(gone, maxTokens), func(old string) bool {
		return slices.ContainsFunc(first(come, maxTokens), func(now string) bool { return plain(old) == plain(now) })
	}))
	return t
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func count[T any](items []T, holds func(T) bool) int {
	n := 0
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}
