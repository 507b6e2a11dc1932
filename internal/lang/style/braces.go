package style

import (
	"strings"

	"github.com/lore/lore/internal/lang"
)

type bracesOptions struct {
	SameLine bool `json:"same_line" doc:"Let off a body that is on the line of its condition."`
}

func braces() Info {
	const doc = `Reports an if, an else or a loop whose body has no braces.`
	return define("braces", doc, only(lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP), bracesOptions{}, bracesOptions.check)
}

func (o bracesOptions) check(f *file) {
	for n := range f.all(f.ifs...) {
		o.checkBody(f, n.Children[0], field(n, "consequence"))
		if keyword, other := elseOf(n); !is(other, f.ifs...) {
			o.checkBody(f, keyword, other)
		}
	}
	for n := range f.all(f.loops...) {
		o.checkBody(f, n.Children[0], field(n, "body"))
	}
}

func (o bracesOptions) checkBody(f *file, keyword, body *node) {
	if body == nil || is(body, f.blocks...) || is(body, "attributed_statement") || f.text(body) == ";" {
		return
	}
	before := sibling(body, -1)
	sameLine := f.oneLine(before.End, body.Start)
	if o.SameLine && sameLine || strings.Contains(f.source[keyword.Start:body.End], "\n#") {
		return // A preprocessor branch may hold the other half of the statement.
	}
	f.reportAt(keyword.Start, f.lineEnd(body.Start), "the body of this %s has no braces", f.text(keyword))
	switch {
	case isComment(before) || !f.oneLine(body.Start, body.End):
	case sameLine:
		f.fix("add braces", insert(body.Start, "{ "), insert(body.End, " }"))
	case f.lineEnd(body.End) == body.End:
		f.fix("add braces", insert(before.End, " {"), insert(body.End, f.newline()+f.indent(keyword.Start)+"}"))
	}
}

// elseOf returns the else of an if statement and what follows it, or nil. In Python's elif and Ruby's, the two are one clause.
func elseOf(branch *node) (keyword, body *node) {
	other := field(branch, "alternative")
	switch {
	case other == nil:
		return nil, nil
	case is(other, "else_clause"):
		return other.Children[0], lastPart(other)
	case is(other, "elif_clause", "elsif", "else"):
		return other.Children[0], other
	}
	return childOf(branch, "else"), other
}
