package style

import (
	"iter"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

type indentationOptions struct {
	Width int `json:"width" doc:"The spaces in one level. With 0, what most of the file does."`
}

func indentation() Info {
	const doc = `Reports a statement or a member that is not one level deeper than the line that opens its block.

A run of lines with the same fault is one finding. Lines that are indented with tabs, wrapped lines, labels and cases are left alone.`
	return define("indentation", doc, everyLanguage(), indentationOptions{}, indentationOptions.check)
}

func (o indentationOptions) check(f *file) {
	width := o.Width
	if width == 0 {
		width = f.usualStep()
	}
	for block := range f.indentedBlocks() {
		bases := f.bases(block)
		var last *node // the one before, if it was reported
		for _, n := range f.indentedParts(block) {
			got := len(f.indent(n.Start))
			switch {
			case width == 0 || len(bases) == 0 || slices.Contains(bases, got-width):
				last = nil
			case bases[0]%width != 0 && got%width == 0: // The fault is in the line that opens the block.
				last = nil
			case last != nil && len(f.indent(last.Start)) == got:
				f.hits[len(f.hits)-1].End = f.lineEnd(n.Start)
			default:
				f.reportAt(n.Start, f.lineEnd(n.Start), "indented by %s; want %d", plural(got, "space"), bases[0]+width)
				last = n
			}
		}
	}
}

func (f *file) indentedBlocks() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for n := range f.all(slices.Concat(f.blocks, f.bodies)...) {
			if !is(n, "switch_body", "switch_block") && !is(n.Parent, "switch_statement") && !yield(n) {
				return
			}
		}
	}
}

// indentedParts returns the statements or members of a block that start a line, with spaces.
func (f *file) indentedParts(block *node) []*node {
	all := block.Parts()
	if len(all) > 0 && !f.startsLine(all[0]) {
		return nil // The others are aligned with the first.
	}
	return slices.DeleteFunc(all, func(n *node) bool {
		outdented := is(n, "labeled_statement", "access_specifier", "case_statement", "rescue", "ensure", "else", "enum_body_declarations", "heredoc_body", "line_continuation")
		// What follows a macro or a missing semicolon may be the rest of a statement.
		above := f.text(n.Previous())
		continues := f.in(lang.C, lang.CPP) && !strings.ContainsAny(above[max(len(above)-1, 0):], ";{}:,\n")
		return outdented || continues || strings.HasPrefix(n.Kind, "preproc") || !f.startsLine(n) || strings.Contains(f.indent(n.Start), "\t")
	})
}

// bases returns the indentations that a block may be measured from, the likeliest first: of the
// lines on which its owner, and each thing around that up to the statement, begin. It is nil among tabs.
func (f *file) bases(block *node) []int {
	var starts []int
	for n := block.Parent; n != nil && n.Parent != nil; n = n.Parent {
		starts = append(starts, n.Start)
		if is(n.Parent, f.blocks...) || is(n.Parent, f.bodies...) {
			break
		}
	}
	switch opener := childOf(block, "{", "else"); {
	case opener == nil:
	case f.startsLine(opener) || is(block, "object"):
		starts = slices.Insert(starts, 0, opener.Start)
	default:
		starts = append(starts, opener.Start)
	}
	var bases []int
	for _, start := range starts {
		if strings.Contains(f.indent(start), "\t") {
			return nil
		}
		bases = append(bases, len(f.indent(start)))
		// Formatters measure from the text after the sign of a conditional's branch.
		if text := f.source[f.lineStart(start)+len(f.indent(start)):]; strings.HasPrefix(text, "? ") || strings.HasPrefix(text, ": ") {
			bases = append(bases, len(f.indent(start))+len("? "))
		}
	}
	if !is(block.Parent, f.ifs...) && !is(block.Parent, f.functions...) && !is(block.Parent, f.types...) && !is(block.Parent, f.loops...) && len(bases) > 0 {
		bases = append(bases, block.Parent.Start-f.lineStart(block.Parent.Start)) // A literal may be aligned with where it starts.
	}
	return bases
}

// usualStep returns the step of indentation that most blocks of the file have, or 0 if there is none.
func (f *file) usualStep() int {
	var counts [9]int
	total := 0
	for block := range f.indentedBlocks() {
		bases, lines := f.bases(block), f.indentedParts(block)
		if len(bases) == 0 || len(lines) == 0 {
			continue
		}
		if step := len(f.indent(lines[0].Start)) - bases[0]; step > 0 && step < len(counts) {
			counts[step]++
			total++
		}
	}
	return max(slices.IndexFunc(counts[:], func(count int) bool { return 2*count > total }), 0)
}
