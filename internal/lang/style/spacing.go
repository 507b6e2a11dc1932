package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

type spacingOptions struct {
	Keywords bool `json:"keywords" doc:"Also want a space after if, for, while, switch and catch, and before the brace of a block."`
	Doubled  bool `json:"doubled" doc:"Also report two spaces where one will do. Columns that are aligned with a neighbouring line are let off."`
}

func spacing() Info {
	const doc = `Reports a missing space after a comma and around an assignment, a comparison, && or ||, and a space before a comma.

A line has at most one finding, whose fix mends all of it. The head of a for loop, and the = of a keyword argument, are let off.`
	return define("spacing", doc, everyLanguage(), spacingOptions{Keywords: true}, spacingOptions.check)
}

func (o spacingOptions) check(f *file) {
	var last *node
	reported := 0 // the line of the last hit
	for next := range f.tokens() {
		left := last
		last = next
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
}

// judge returns what should stand between two tokens of a line, and what is wrong if it does not.
func (o spacingOptions) judge(f *file, left, right *node) (want, problem string) {
	switch gap := right.Start - left.End; {
	case gap > 0 && is(right, ",") && !is(left, ",", "[", "("):
		return "", "space before the comma"
	case gap > 1 && o.Doubled && !f.isAligned(right) && !is(right, "line_continuation"):
		return " ", "more than one space before " + f.text(right)[:min(right.End-right.Start, 1)]
	case gap > 0:
	case is(left, ",") && !is(right, ")", "]", "}", ",", ">", "|"):
		return " ", "no space after the comma"
	case f.isSpacedOperator(left):
		return " ", "no space after " + left.Kind
	case f.isSpacedOperator(right):
		return " ", "no space before " + right.Kind
	case is(left, ":") && is(left.Parent, "pair"):
		return " ", "no space after the colon"
	case o.Keywords && !left.Named && is(left, "if", "for", "while", "switch", "catch") && is(right, "("):
		return " ", "no space after " + left.Kind
	case o.Keywords && is(right, "{") && is(left, ")", "else", "try", "do", "finally") && is(right.Parent, f.blocks...):
		return " ", "no space before the brace"
	}
	return "", ""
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

type quotesOptions struct {
	Style string `json:"style" of:"file single double" doc:"The quotes to use; file means those that most of the file has."`
}

func quotes() Info {
	const doc = `Reports a string in the other kind of quotes.

It lets off a string that holds a quote or a backslash, triple quotes, JSX attributes and what stands inside another string.`
	return define("quotes", doc, only(lang.Python, lang.JavaScript, lang.TypeScript), quotesOptions{Style: "file"}, quotesOptions.check)
}

func (o quotesOptions) check(f *file) {
	byQuote := map[string][]*node{}
	for n := range f.tokens() {
		text := strings.TrimLeft(f.text(n), "bBfFrRuU")
		if is(n, "string") && n.Named && len(text) >= 2 && !strings.ContainsAny(text[1:len(text)-1], `'"\`) {
			byQuote[text[:1]] = append(byQuote[text[:1]], n)
		}
	}
	style, single, double := o.Style, byQuote[`'`], byQuote[`"`]
	const clearMajority = 3 // times as many
	switch {
	case style == "file" && len(single) >= clearMajority*len(double):
		style = "single"
	case style == "file" && len(double) >= clearMajority*len(single):
		style = "double"
	case style == "file":
		return
	}
	wrong, quote := double, `'`
	if style == "double" {
		wrong, quote = single, `"`
	}
	reported := 0
	for _, n := range wrong {
		if line := f.line(n.Start); line != reported {
			f.report(n, "this string is not in %s quotes", style)
			reported = line
		}
		open := n.Start + strings.IndexAny(f.text(n), `'"`)
		f.fix("change the quotes", replace(open, open+1, quote), replace(n.End-1, n.End, quote))
	}
}

type semicolonsOptions struct {
	Style string `json:"style" of:"always never" doc:"Whether a statement ends with a semicolon."`
}

func semicolons() Info {
	const doc = `Reports a statement that lacks its semicolon, or has one that it does not need.`
	return define("semicolons", doc, only(lang.JavaScript, lang.TypeScript), semicolonsOptions{Style: "always"}, semicolonsOptions.check)
}

func (o semicolonsOptions) check(f *file) {
	for n := range f.all("expression_statement", "lexical_declaration", "variable_declaration", "return_statement", "throw_statement", "import_statement", "break_statement", "continue_statement") {
		last := n.Children[len(n.Children)-1]
		for isComment(last) {
			last = sibling(last, -1)
		}
		if is(n.Parent, "for_statement") || is(firstPart(n), "internal_module") {
			continue
		}
		rest := strings.TrimLeft(f.source[last.End:], " \t\r\n")
		needed := f.lineEnd(last.End) != last.End || rest != "" && strings.ContainsAny(rest[:1], "([`+-*/<")
		switch written := f.text(last) == ";"; {
		case o.Style == "always" && !written:
			f.reportAt(max(n.Start, f.lineStart(last.End-1)+len(f.indent(last.End-1))), last.End, "the statement has no semicolon")
			f.fix("add it", insert(last.End, ";"))
		case o.Style == "never" && written && !needed:
			f.report(last, "the statement needs no semicolon")
			f.fix("remove it", replace(last.Start, last.End, ""))
		}
	}
}
