package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type docCommentOptions struct {
	Kinds      []string `json:"kinds" of:"package func method interface-method type const var field" doc:"The kinds of declaration that need a comment. Outside Go, only func, method and type have an effect."`
	Unexported bool     `json:"unexported" doc:"Also ask it of private declarations."`
	MinLines   int      `json:"min_lines" doc:"Let off functions whose body is shorter than this."`
}

func docComment() Info {
	const doc = `Reports a public function, method or type that has no docstring, Javadoc or other comment above it.

Overrides, constructors, accessors, overloads and tests are let off. So is a Python method of a class with a base, which may inherit its docstring.`
	return define("doccomment", doc, everyLanguage(), docCommentOptions{Kinds: []string{"func", "method", "type"}}, docCommentOptions.check)
}

func (o docCommentOptions) check(f *file) {
	seen := map[string]bool{}
	for d := range f.declarations() {
		if is(field(d.node, "value"), f.lambdas...) && d.kind == "var" {
			d.kind = "func"
		}
		if !slices.Contains(o.Kinds, d.kind) || d.kind == "var" || d.kind == "field" || f.functionAround(d.outer) != nil {
			continue
		}
		name := f.text(d.name)
		key := f.text(field(f.owner(d.outer), "name")) + "." + name
		overload := seen[key] || is(sibling(d.outer, -1), "function_signature", "method_signature") || is(lastPart(sibling(d.outer, -1)), "function_signature")
		seen[key] = true
		short := d.kind != "type" && strings.Count(f.text(field(d.node, "body")), "\n") < o.MinLines
		if overload || short || f.doc(d) != nil || f.explainsItself(d) || !o.Unexported && !f.isExported(d) {
			continue
		}
		f.report(d.name, "%s %s has no %s", noun(d.kind), name, f.docWord())
	}
}

var routineName = lazy.Regexp(`^(__\w+__|main|constructor|initialize|test[_A-Z].*|Test[A-Z].*|.*(Test|TestCase|Tests)|setUp|tearDown|toString|hashCode|equals)$`)

func (f *file) explainsItself(d declaration) bool {
	name, owner := f.text(d.name), f.owner(d.outer)
	accessor := d.kind == "method" && accessorName().MatchString(name) && len(field(d.node, "body").Parts()) == 1
	inherits := d.kind == "method" && (f.text(field(owner, "superclasses")) != "" && f.text(field(owner, "superclasses")) != "(object)" || field(owner, "trait") != nil || childOf(owner, "class_heritage") != nil)
	return accessor || inherits || routineName().MatchString(name) || is(d.node, "constructor_declaration", "compact_constructor_declaration") ||
		is(owner, "object", "object_creation_expression", "enum_constant") || is(d.node, "module") ||
		f.has(d, "@Override", "override", "@overload", "@typing.overload", "@t.overload", "@property", "get", "set", "@Test")
}

var accessorName = lazy.Regexp(`^(get|set|is)[A-Z]`)

func (f *file) docWord() string {
	switch f.Language {
	case lang.Python:
		return "docstring"
	case lang.Java:
		return "Javadoc"
	}
	return "doc comment"
}

func noun(kind string) string {
	switch kind {
	case "func":
		return "function"
	case "var", "local":
		return "variable"
	case "param":
		return "parameter"
	}
	return kind
}

type docMoodOptions struct {
	Style string `json:"style" of:"imperative descriptive" doc:"Whether a doc comment begins with Return or with Returns."`
}

// docVerbs are the verbs that doc comments usually begin with. Another word may be a noun.
const docVerbs = `add append apply build calculate call cancel check clear close collect compare compute configure construct convert copy create
	decode delete determine disable emit enable encode ensure evaluate execute fetch find generate get handle initialize insert invoke load log
	make mark merge notify open parse perform print provide publish read refresh register remove render replace reset resolve retrieve
	return run save send set start stop store transform update validate verify wait wrap write`

var openingWord = lazy.Regexp(`^[\s/*#!"'r]*(?:[A-Z][a-z]+ly )?([A-Za-z][a-z]+) `)

func docMood() Info {
	const doc = `Reports the doc comment of a function that begins with a common verb in the other mood.`
	return define("docmood", doc, everyLanguage(), docMoodOptions{Style: "imperative"}, func(o docMoodOptions, f *file) {
		for d := range f.declarations() {
			comment := f.doc(d)
			if comment == nil || d.kind != "func" && d.kind != "method" {
				continue
			}
			for isComment(sibling(comment, -1)) && f.line(comment.Start) == f.line(f.end(sibling(comment, -1))-1)+1 {
				comment = sibling(comment, -1)
			}
			at := openingWord().FindStringSubmatchIndex(f.text(comment))
			if at == nil {
				continue
			}
			verb := f.text(comment)[at[2]:at[3]]
			if mood := moodOf(strings.ToLower(verb)); mood != "" && mood != o.Style {
				f.reportAt(comment.Start+at[2], comment.Start+at[3], "%q is not %s", verb, o.Style)
			}
		}
	})
}

func moodOf(word string) string {
	for verb := range strings.FieldsSeq(docVerbs) {
		switch word {
		case verb:
			return "imperative"
		case thirdPerson(verb):
			return "descriptive"
		}
	}
	return ""
}

func thirdPerson(verb string) string {
	switch {
	case strings.HasSuffix(verb, "y"):
		return strings.TrimSuffix(verb, "y") + "ies"
	case strings.HasSuffix(verb, "h"):
		return verb + "es"
	}
	return verb + "s"
}
