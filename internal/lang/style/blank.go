package style

import (
	"iter"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type blankLinesOptions struct {
	Most       int  `json:"most" doc:"The most blank lines in a row. Python may have two outside functions and classes."`
	AfterOpen  bool `json:"after_open" doc:"Report a blank line after the opening brace of a block or a class."`
	BeforeShut bool `json:"before_close" doc:"Report a blank line before the closing brace."`
}

func blankLines() Info {
	const doc = `Reports superfluous blank lines: several in a row, at the end of the file, just inside braces, or among the starred lines of a comment.`
	return define("blanklines", doc, everyLanguage(), blankLinesOptions{Most: 1, BeforeShut: true}, blankLinesOptions.check)
}

func (o blankLinesOptions) check(f *file) {
	var last *node
	for next := range f.tokens() {
		if last != nil && f.blankLinesIn(f.end(last), next.Start) > 0 {
			allowed, where := o.allowed(f, last, next)
			f.trimBlankLines(f.end(last), f.lineStart(next.Start), allowed, where)
		}
		if isComment(next) {
			for _, at := range gapInComment().FindAllStringSubmatchIndex(f.text(next), -1) {
				f.trimBlankLines(next.Start+at[2], next.Start+at[3], 0, "in the comment")
			}
		}
		last = next
	}
	if last != nil && strings.TrimSpace(f.source[f.end(last):]) == "" {
		f.trimBlankLines(f.end(last), len(f.source), 0, "at the end of the file")
	}
}

var gapInComment = lazy.Regexp(`(?m)^[ \t]+\*[^\r\n]*((?:\r?\n[ \t]*)+\r?\n)[ \t]+\*`)

func (o blankLinesOptions) allowed(f *file, last, next *node) (most int, where string) {
	padded := func(brace *node) bool {
		return (is(brace.Parent, f.blocks...) || is(brace.Parent, f.bodies...)) && len(brace.Parent.Children) > 2
	}
	switch {
	case o.AfterOpen && is(last, "{") && padded(last):
		return 0, "after the opening brace"
	case o.BeforeShut && is(next, "}") && padded(next):
		return 0, "before the closing brace"
	case f.in(lang.Python) && f.indent(next.Start) == "":
		return max(o.Most, 2), "in a row"
	}
	return o.Most, "in a row"
}

// trimBlankLines reports the blank lines between two offsets if there are more than allowed.
func (f *file) trimBlankLines(start, end, allowed int, where string) {
	count := f.blankLinesIn(start, end)
	if count <= allowed {
		return
	}
	first := f.line(start) // as an index, the first blank line
	f.reportAt(f.lines[first], f.lineEnd(f.lines[first+count-1]), "%s %s", plural(count, "blank line"), where)
	f.fix("remove the blank lines", replace(f.lines[first+allowed], end, ""))
}

// tokens yields the leaves of the tree in order. A string or a comment is one.
func (f *file) tokens() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		done := 0
		for n := range f.nodes() {
			whole := len(n.Children) == 0 || isComment(n) || n.Named && is(n, f.strings...)
			if !whole || n.Start < done || n.Parent == nil || strings.TrimSpace(f.text(n)) == "" {
				continue
			}
			done = n.End
			if !yield(n) {
				return
			}
		}
	}
}

func definitionSpacing() Info {
	const doc = `Reports a function or a class with no blank line between it and what comes before. At the top level of Python it wants two, before and after, and between methods no more than one.

Definitions of one line may stand together.`
	return define("definitionspacing", doc, everyLanguage(), noOptions{}, func(_ noOptions, f *file) {
		for d := range f.declarations() {
			if !slices.Contains([]string{"func", "method", "type"}, d.kind) || f.functionAround(d.outer) != nil || is(d.outer.Parent, "object") || f.oneLine(d.node.Start, f.end(d.node)) {
				continue
			}
			if f.in(lang.Python) && d.outer.Parent.Parent == nil {
				f.wantTwoBelow(d)
			}
			first := d.outer
			for above := sibling(first, -1); (isComment(above) || is(above, "attribute_item", "decorator")) && f.startsLine(above); above = sibling(first, -1) {
				first = above
			}
			before := sibling(first, -1)
			if before == nil || !before.Named || !f.startsLine(first) || !f.isApartFrom(before) || f.mayHuddle(d, before) {
				continue
			}
			want := 1
			if f.in(lang.Python) && d.outer.Parent.Parent == nil {
				want = 2
			}
			got := 0
			for n := d.outer; n != before; n = sibling(n, -1) { // They may be above or below its comments.
				got += f.blankLinesIn(f.end(sibling(n, -1)), n.Start)
			}
			if got < want && !f.endsInComment(before) {
				f.reportAt(f.end(before)-1, f.lineEnd(d.name.Start), "%s has %s above it; want %d", f.text(d.name), plural(got, "blank line"), want)
				f.fix("add the blank lines", insert(f.lineStart(first.Start), strings.Repeat(f.newline(), want-got)))
			}
			if f.in(lang.Python) && first == d.outer && !f.endsInComment(before) {
				f.trimBlankLines(f.end(before), f.lineStart(first.Start), want, "above "+f.text(d.name))
			}
		}
	})
}

// wantTwoBelow reports code that follows a top-level definition of Python too closely. Another definition looks above itself.
func (f *file) wantTwoBelow(d declaration) {
	next := sibling(d.outer, 1)
	if next == nil || isComment(next) || is(next, slices.Concat(f.functions, f.types, f.wrappers)...) || f.endsInComment(d.outer) {
		return
	}
	if got := f.blankLinesIn(f.end(d.outer), next.Start); got < 2 {
		f.reportAt(next.Start, f.lineEnd(next.Start), "%s has %s below it; want 2", f.text(d.name), plural(got, "blank line"))
		f.fix("add the blank lines", insert(f.lineStart(next.Start), strings.Repeat(f.newline(), 2-got)))
	}
}

// isApartFrom reports whether a definition is separate from the node above it, which a label, a directive or its own overloads are not.
func (f *file) isApartFrom(above *node) bool {
	if is(above, f.wrappers...) {
		above = lastPart(above)
	}
	if is(above, f.functions...) && f.oneLine(above.Start, f.end(above)) {
		return false
	}
	return !isComment(above) && !is(above, "access_specifier", "function_signature", "method_signature", "identifier", "call") &&
		!strings.HasPrefix(above.Kind, "preproc") && !strings.HasPrefix(above.Parent.Kind, "preproc") && !strings.Contains(f.text(above), "overload\n")
}

// mayHuddle reports whether a language's usual formatters and guides leave a definition against
// what is above it: under its constant, among the inline methods of a C++ class, or as an accessor.
func (f *file) mayHuddle(d declaration, above *node) bool {
	if f.in(lang.Python, lang.Java) {
		return false
	}
	return f.oneLine(above.Start, f.end(above)) || d.kind == "type" || f.in(lang.C, lang.CPP) && d.kind == "method" || f.has(d, "get", "set")
}

// endsInComment finds a comment that Python's grammar gave to the block above it.
func (f *file) endsInComment(n *node) bool {
	for len(n.Children) > 0 {
		n = n.Children[len(n.Children)-1]
	}
	return isComment(n) && f.startsLine(n)
}
