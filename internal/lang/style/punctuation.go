package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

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

func parentheses() Info {
	const doc = `Reports parentheses around the whole of a returned or assigned value or of an only argument, and in Python of a condition or the targets of a loop.

Those that span lines are let off, and so are those around an assignment, a comparison that is assigned, a conditional and a tuple.`
	return define("parentheses", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all("parenthesized_expression", "tuple_pattern") {
			if f.oneLine(n.Start, n.End) && f.enclosesWhole(n) {
				f.report(n, "these parentheses are not needed")
			}
		}
	})
}

func (f *file) enclosesWhole(n *node) bool {
	parent, inner := n.Parent, firstPart(n)
	if is(n, "tuple_pattern") {
		return is(parent, "for_statement", "for_in_clause") && len(n.Parts()) > 1
	}
	if is(inner, "named_expression", "assignment_expression", "augmented_assignment_expression", "yield", "sequence_expression", "comma_expression", "compound_statement", "object") {
		return false
	}
	if f.in(lang.Python) && is(parent, "if_statement", "elif_clause", "while_statement") {
		return true
	}
	if f.in(lang.JavaScript) && strings.HasSuffix(strings.TrimSpace(f.source[:n.Start]), "*/") {
		return false // JSDoc casts what stands in them.
	}
	assigned := n == field(parent, "right") && is(parent, "assignment", "assignment_expression") || n == field(parent, "value") && is(parent, "variable_declarator", "init_declarator")
	argument := is(parent, f.arguments...) && len(parent.Parts()) == 1 && !f.in(lang.C, lang.CPP) // A macro may need them.
	clarifies := slices.ContainsFunc([]string{"binary", "comparison", "boolean", "conditional", "ternary", "instanceof", "lambda", "arrow", "not_", "as_"}, func(kind string) bool {
		return inner != nil && strings.HasPrefix(inner.Kind, kind)
	})
	return (assigned || is(parent, "return_statement")) && !clarifies || argument
}
