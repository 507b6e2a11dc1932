package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type spacingOptions struct {
	Keywords   bool `json:"keywords" doc:"Also want a space after if, for, while, switch and catch, and before the brace of a block."`
	Doubled    bool `json:"doubled" doc:"Also report two spaces where one will do, in code and comments, and one too many before a statement. Columns that are aligned with a neighbouring line are let off."`
	Arithmetic bool `json:"arithmetic" doc:"Also want spaces around +, -, *, / and %. Without it, they only need the same on both sides."`
	Casts      bool `json:"casts" doc:"Also want a space after a cast."`
}

func spacing() Info {
	const doc = `Reports a missing space after a comma and around an assignment, a comparison, && or ||, and a space before a comma or a semicolon.

A line has at most one finding, whose fix mends all of it. The head of a for loop, and the = of a keyword argument, are let off.`
	return define("spacing", doc, everyLanguage(), spacingOptions{Keywords: true}, spacingOptions.check)
}

func (o spacingOptions) check(f *file) {
	var last *node
	reported := 0 // the line of the last hit
	for next := range f.tokens() {
		left := last
		last = next
		if o.Doubled && isComment(next) {
			f.reportDoubledIn(next)
		}
		if left == nil || isComment(left) || isComment(next) || strings.Trim(f.source[left.End:next.Start], " ") != "" || !f.oneLine(left.End-1, next.Start) {
			continue
		}
		want, problem := o.judge(f, left, next)
		if problem == "" {
			continue
		}
		if line := f.line(next.Start); line != reported {
			f.reportAt(max(left.Start, f.lineStart(next.Start)), min(next.End, f.lineEnd(next.Start)), "%s", problem)
			reported = line
		}
		f.fix("mend the spacing", replace(left.End, next.Start, want))
	}
	if o.Doubled {
		f.reportStraySpaces()
	}
}

// doubledSpace is two spaces within a sentence. More are taken for a layout.
var doubledSpace = lazy.Regexp(`[A-Za-z,](  )[A-Za-z]`)

func (f *file) reportDoubledIn(comment *node) {
	for _, at := range doubledSpace().FindAllStringSubmatchIndex(f.text(comment), -1) {
		start, end := comment.Start+at[2], comment.Start+at[3]
		if !f.isAligned(&node{Start: end, End: end + 1}) {
			f.reportAt(start-1, end+1, "two spaces between words")
			f.fix("mend the spacing", replace(start, end, " "))
		}
	}
}

// reportStraySpaces finds a statement or a member that begins one column to the right of most of the others.
func (f *file) reportStraySpaces() {
	for block := range f.indentedBlocks() {
		parts := f.indentedParts(block)
		depths := map[int]int{}
		for _, n := range parts {
			depths[len(f.indent(n.Start))]++
		}
		for _, n := range parts {
			if depth := len(f.indent(n.Start)); depth%2 == 1 && depths[depth-1] >= depths[depth] {
				f.reportAt(n.Start, f.lineEnd(n.Start), "one space too many before this line")
				if f.oneLine(n.Start, n.End) {
					f.fix("mend the spacing", replace(n.Start-1, n.Start, ""))
				}
			}
		}
	}
}

// judge returns what should stand between two tokens of a line, and what is wrong if it does not.
func (o spacingOptions) judge(f *file, left, right *node) (want, problem string) {
	switch gap := right.Start - left.End; {
	case gap > 0 && is(right, ",") && !is(left, ",", "[", "("):
		return "", "space before the comma"
	case gap > 0 && is(right, ";") && !is(left, ";", "(", ")", "{", "}", ":") && !is(right.Parent, "for_statement", "empty_statement") && len(right.Parent.Children) > 1,
		gap > 0 && is(right, ";") && is(left, ")") && is(left.Parent, slices.Concat(f.arguments, f.params)...) && !is(right.Parent, "for_statement"):
		return "", "space before the semicolon"
	case gap > 1 && o.Doubled && !f.isAligned(right) && !is(right, "line_continuation"):
		return " ", "more than one space before " + f.text(right)[:min(right.End-right.Start, 1)]
	case gap > 0:
	case is(left, ",") && !is(right, ")", "]", "}", ",", ">", "|"):
		return " ", "no space after the comma"
	case f.isSpacedOperator(left), o.wantsSpaces(f, left):
		return " ", "no space after " + left.Kind
	case f.isSpacedOperator(right), o.wantsSpaces(f, right):
		return " ", "no space before " + right.Kind
	case o.Casts && is(left, ")") && is(left.Parent, "cast_expression"):
		return " ", "no space after the cast"
	case is(left, ":") && is(left.Parent, "pair"):
		return " ", "no space after the colon"
	case o.Keywords && !left.Named && is(left, "if", "for", "while", "switch", "catch") && is(right, "("):
		return " ", "no space after " + left.Kind
	case o.Keywords && is(right, "{") && is(left, ")", "else", "try", "do", "finally") && is(right.Parent, f.blocks...):
		return " ", "no space before the brace"
	}
	return "", ""
}

// wantsSpaces reports whether a token is an arithmetic operator that should have a space on each side.
func (o spacingOptions) wantsSpaces(f *file, n *node) bool {
	if n.Named || !is(n, "+", "-", "*", "/", "%") || !is(n.Parent, "binary_operator", "binary_expression", "binary") {
		return false
	}
	if is(n, "*") && f.in(lang.C, lang.CPP) {
		return false // The grammar may have misread a pointer.
	}
	lopsided := f.source[n.Start-1] == ' ' || strings.HasPrefix(f.source[n.End:], " ")
	return (o.Arithmetic || lopsided) && !f.startsLine(n)
}

func (f *file) isSpacedOperator(n *node) bool {
	if n.Named || !is(n, "=", "+=", "-=", "*=", "/=", "|=", "==", "!=", "===", "!==", "<=", ">=", "<", ">", "&&", "||") {
		return false
	}
	if is(n, "<", ">") && !f.in(lang.Python, lang.Java, lang.C) {
		return false // The grammar may have misread the brackets of a generic call.
	}
	if loop := around(n, "for_statement"); loop != nil && field(loop, "body") != nil && n.Start < field(loop, "body").Start {
		return false
	}
	return is(n.Parent, "assignment", "augmented_assignment", "assignment_expression", "augmented_assignment_expression", "variable_declarator",
		"init_declarator", "let_declaration", "comparison_operator", "binary_expression", "binary")
}

// isAligned reports whether a token may stand in a column: something starts at the same place on a line nearby.
func (f *file) isAligned(n *node) bool {
	line, column := f.line(n.Start)-1, n.Start-f.lineStart(n.Start)
	return slices.ContainsFunc([]int{line - 2, line - 1, line + 1, line + 2}, func(i int) bool {
		if i < 0 || i >= len(f.lines) {
			return false
		}
		text := f.source[f.lineStart(f.lines[i]):f.lineEnd(f.lines[i])]
		end := column + n.End - n.Start // Numbers are aligned on the right.
		return column < len(text) && text[column-1] == ' ' && text[column] != ' ' || end < len(text) && text[end] == ',' && f.source[n.End] == ','
	})
}
