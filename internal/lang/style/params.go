package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type docParamsOptions struct {
	Require string `json:"require" of:"params tags all" doc:"What Javadoc must have, and of @param, Doxygen. With tags, one that has any @param, @return or @throws needs all that apply. With all, so does one with none."`
}

func docParams() Info {
	const doc = `Reports an @param, a :param or an entry under Args: that names no parameter, and a parameter that is left out where others are documented.

A comment with {@inheritDoc} may leave out anything, and that of an override needs no @return or @throws.`
	return define("docparams", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP), docParamsOptions{Require: "params"}, docParamsOptions.check)
}

var javadocTag = lazy.Regexp(`@(param|return|throws|exception)\b`)

func (o docParamsOptions) check(f *file) {
	if f.in(lang.C, lang.CPP) {
		o.compareDoxygen(f)
		return
	}
	for d := range f.declarations() {
		list := field(d.node, "parameters")
		if !is(list, f.params...) {
			continue
		}
		doc := f.doc(d)
		if doc == nil {
			continue
		}
		text := f.text(doc)
		inherits := f.has(d, "@Override") || strings.Contains(text, "@inheritDoc")
		complete := f.in(lang.Java) && strings.HasPrefix(text, "/**") && !inherits &&
			(o.Require == "tags" && javadocTag().MatchString(text) || o.Require == "all" && (javadocTag().MatchString(text) || f.isExported(d) && !seeOther().MatchString(text)))
		f.compareParams(list, doc, complete)
		if complete {
			f.wantResultTags(d, text)
		}
	}
}

var (
	doxygenParam = lazy.Regexp(`[@\\]param\b\s*(?:\[[a-zA-Z, /]*\])?[\s*&:-]*(\w+)`)
	// sharedDoc matches a comment that is for the member before it, or covers several functions, or several parameters with one tag.
	sharedDoc = lazy.Regexp(`^/\*[*!]<|[@\\](copy\w+|overload|fn|name|def|typedef|\{)|[@\\]param\S*\s+\w+,`)
)

// compareDoxygen checks the block comments above the functions and prototypes of C and C++.
func (o docParamsOptions) compareDoxygen(f *file) {
	for function := range f.all("function_declarator") {
		outer := around(function, "function_definition", "declaration", "field_declaration", "parameter_list", "compound_statement")
		if !is(outer, "function_definition", "declaration", "field_declaration") || f.functionAround(outer) != nil || is(field(function, "declarator"), "parenthesized_declarator") {
			continue
		}
		// Of several functions in one declaration, nothing says which the comment describes.
		if childOf(outer, ",") != nil {
			continue
		}
		if is(outer.Parent, f.wrappers...) {
			outer = outer.Parent
		}
		doc := sibling(outer, -1)
		if !isComment(doc) || !strings.HasPrefix(f.text(doc), "/*") || f.blankLinesIn(doc.End, outer.Start) > 0 || sharedDoc().MatchString(f.text(doc)) {
			continue
		}
		// A parameter without a name, a pack or a macro's argument may be what any tag describes.
		var names []*node
		open := strings.Contains(f.text(function), "...") || f.text(field(function, "declarator")) == strings.ToUpper(f.text(field(function, "declarator")))
		for _, param := range field(function, "parameters").Parts() {
			if name := declaredName(param); name != nil {
				names = append(names, name)
			} else if f.text(param) != "void" {
				open = true
			}
		}
		f.compareTags(doc, names, open, f.source[outer.Start:function.Start])
		if text := f.text(doc); o.Require != "params" && !doxygenParam().MatchString(text) && !seeOther().MatchString(text) &&
			(strings.Contains(text, "@return") || o.Require == "all" && strings.Contains(text, "@brief")) && len(names) > 0 && !strings.Contains(text, "param") {
			f.report(names[0], "parameter %s has no @param", f.text(names[0]))
		}
	}
}

// compareTags reports the parameters that Doxygen's tags leave out, or else the first tag that names nothing in the signature.
func (f *file) compareTags(doc *node, names []*node, open bool, head string) {
	text := f.text(doc)
	tags := doxygenParam().FindAllStringSubmatchIndex(text, -1)
	for _, tag := range tags {
		name := text[tag[2]:tag[3]]
		if !open && !strings.EqualFold(name, "none") && name != "void" && countWord(head, name) == 0 && !slices.ContainsFunc(names, func(n *node) bool { return f.text(n) == name }) {
			// The finding runs to the signature, whose edit is what makes a tag stale.
			end := doc.End + len(head)
			if len(names) > 0 {
				end = names[len(names)-1].End
			}
			f.reportAt(doc.Start+tag[2], end, "%s is documented and is no parameter", name)
			return
		}
	}
	for _, n := range names {
		if len(tags) > 0 && countWord(text, f.text(n)) == 0 {
			f.report(n, "parameter %s is not documented", f.text(n))
		}
	}
}

// declaredName returns the name of a parameter of C or C++, from under its stars, ampersands and brackets.
func declaredName(param *node) *node {
	n := field(param, "declarator")
	for n != nil && !is(n, "identifier") {
		if inner := field(n, "declarator"); inner != nil {
			n = inner
		} else if is(n, "reference_declarator", "parenthesized_declarator") {
			n = firstPart(n)
		} else {
			return nil
		}
	}
	return n
}

// seeOther matches a Javadoc that sends its reader elsewhere.
var seeOther = lazy.Regexp(`@(see|deprecated|hidden)\b`)

func (f *file) wantResultTags(d declaration, doc string) {
	if typ := field(d.node, "type"); typ != nil && !is(typ, "void_type") && !strings.Contains(doc, "@return") {
		f.report(d.name, "the Javadoc of %s has no @return", f.text(d.name))
	}
	if childOf(d.node, "throws") != nil && !strings.Contains(doc, "@throws") && !strings.Contains(doc, "@exception") {
		f.report(d.name, "the Javadoc of %s has no @throws", f.text(d.name))
	}
}

var (
	paramTag    = lazy.Regexp(`(?m)^[\s*/]*(?:@param[\s*]+(?:\{.*\}\s+)?\[?([\w$]+)[\s\]=:]|:param\s+(?:[\w.]+\s+)?(\w+):)`)
	argsHeading = lazy.Regexp(`(?m)^([ \t]*)(?:Args|Arguments):[ \t]*\r?\n`)
	argsEntry   = lazy.Regexp(`^([a-z_]\w*)(?: ?\(.*?\))?:(?:\s|$)`)
)

// A span is a part of the source.
type span struct{ start, end int }

// documentedIn returns the names that a doc comment gives as parameters.
func (f *file) documentedIn(doc *node) []span {
	var names []span
	text := f.text(doc)
	for _, m := range paramTag().FindAllStringSubmatchIndex(text, -1) {
		names = append(names, span{doc.Start + max(m[2], m[4]), doc.Start + max(m[3], m[5])})
	}
	heading := argsHeading().FindStringSubmatchIndex(text)
	if heading == nil || !f.in(lang.Python) {
		return names
	}
	at, entryDepth := doc.Start+heading[1], 0
	for line := range strings.Lines(text[heading[1]:]) {
		entry := strings.TrimLeft(line, " \t")
		depth := len(line) - len(entry)
		if strings.TrimSpace(entry) != "" && depth <= heading[3]-heading[2] {
			break
		}
		// A deeper line goes on with the entry above it.
		if m := argsEntry().FindStringSubmatch(entry); m != nil && (entryDepth == 0 || depth == entryDepth) {
			names, entryDepth = append(names, span{at + depth, at + depth + len(m[1])}), depth
		}
		at += len(line)
	}
	return names
}

func (f *file) compareParams(list, doc *node, complete bool) {
	var names []*node
	open := false // a pattern or a rest parameter may take any name
	for _, n := range list.Parts() {
		name := parameterName(n)
		if name != nil && !slices.Contains([]string{"self", "cls"}, f.text(name)) {
			names = append(names, name)
		}
		open = open || name == nil && !is(n, "keyword_separator", "positional_separator")
	}
	var documented []string
	for _, at := range f.documentedIn(doc) {
		name := f.source[at.start:at.end]
		documented = append(documented, name)
		if !open && name != "self" && name != "cls" && !slices.ContainsFunc(names, func(n *node) bool { return f.text(n) == name }) {
			f.reportAt(at.start, at.end, "%s is documented and is no parameter", name)
			return // A renamed parameter is one fault.
		}
	}
	if strings.Contains(f.text(doc), "@inheritDoc") || len(documented) == 0 && !complete {
		return
	}
	for _, n := range names {
		// Javadoc has one way to document a parameter. Elsewhere a sentence may do it.
		described := slices.Contains(documented, f.text(n)) || !f.in(lang.Java) && strings.Contains(f.text(doc), f.text(n)) || strings.Contains(f.text(doc), "@param "+f.text(n))
		if !described && !strings.HasPrefix(f.text(n), "_") {
			f.report(n, "parameter %s is not documented", f.text(n))
		}
	}
}
