package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/options"
)

type commentedCodeOptions struct {
	Unless   options.Regex `json:"unless" doc:"A line that lets its comment off, by saying why the code is kept."`
	MinLines int           `json:"min_lines" doc:"The fewest lines of code that make a finding."`
}

func commentedCode() Info {
	const doc = `Reports comments that are code, once for each comment.

The text must parse, and be something that prose does not pass for: a call, an assignment, an import or a statement with its keyword. Doc comments, and code that stands under or above a sentence, are taken for illustrations.`
	defaults := commentedCodeOptions{Unless: options.NewRegex(`\b(TODO|FIXME)\b|(?i)\buncomment`), MinLines: 1}
	return define("commentedcode", doc, everyLanguage(), defaults, commentedCodeOptions.check)
}

// longestSnippet bounds the lines that are parsed at once.
const longestSnippet = 200

func (o commentedCodeOptions) check(f *file) {
	for _, group := range f.commentGroups() {
		var lines []string
		for _, comment := range group {
			lines = append(lines, commentLines(f.source[comment.Start:f.end(comment)])...)
		}
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		if len(lines) < max(o.MinLines, 1) || len(lines) > longestSnippet || slices.ContainsFunc(lines, o.Unless.Matches) {
			continue
		}
		// One call under an else says what holds there: "# isinstance(x, str)".
		above := strings.TrimRight(f.source[:group[0].Start], " \t\r\n:{")
		condition := len(lines) == 1 && strings.HasSuffix(above, "else") && strings.HasSuffix(lines[0], ")")
		if !condition && f.isCode(lines) {
			f.reportAt(group[0].Start, f.end(group[len(group)-1]), "commented-out code")
		}
	}
}

// commentGroups returns the runs of plain comments that have their lines to themselves.
func (f *file) commentGroups() [][]*node {
	var groups [][]*node
	var last *node
	for n := range f.tokens() {
		text := f.text(n)
		plain := isComment(n) && !docMarker().MatchString(text) && f.startsLine(n) && f.lineEnd(f.end(n)) == f.end(n)
		switch {
		case !plain:
			n = nil
		case last != nil && f.line(n.Start) == f.line(f.end(last)-1)+1:
			groups[len(groups)-1] = append(groups[len(groups)-1], n)
		default:
			groups = append(groups, []*node{n})
		}
		last = n
	}
	return groups
}

var (
	docMarker = lazy(`^(/\*[*!]|//[/!]|#[:!])`)
	// codeSign is a start or an end that a sentence does not have.
	codeSign = lazy(`^(import [\w.{*'"]|from [\w.]+ import |#include [<"]|(export |async )?(def|function|fn) \w+\(|class \w+.*[:{]$|(const|let|var) \w+ = |` +
		`(if|for|while|with|try|switch)\b.*[:{]$|(return|raise|throw|assert|await) .*[(;]|@\w+(\.\w+)*(\(|$)|[\w.$\[\]'">-]+\(.*[;{),(]$|[\w.]+(\[.*\])? [-+]?= \S|[\w<>\[\], .*&:]+ [*&]?\w+( = .*)?;$)`)
)

// commentLines returns the text of a comment without its markers.
func commentLines(comment string) []string {
	if inner, isBlock := strings.CutPrefix(comment, "/*"); isBlock {
		return strings.Split(strings.TrimSuffix(inner, "*/"), "\n")
	}
	return []string{strings.TrimPrefix(strings.TrimPrefix(comment, "//"), "#")}
}

// isCode reports whether all of a comment's lines are code.
func (f *file) isCode(lines []string) bool {
	first := strings.TrimSpace(lines[0])
	if !codeSign().MatchString(first) || len(lines) == 1 && f.isFormula(first) || slices.ContainsFunc(lines, sentence().MatchString) {
		return false
	}
	margin := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	var code strings.Builder
	for _, line := range lines {
		code.WriteString(strings.TrimPrefix(strings.TrimRight(line, " \r"), margin) + "\n")
	}
	_, err := f.Language.Complete(lang.Fragment{Code: code.String()})
	return err == nil
}

// isFormula reports whether one line is more likely a remark, such as "x = 2y" or "open(2)", than a statement.
func (f *file) isFormula(line string) bool {
	if f.in(lang.Java, lang.C, lang.CPP, lang.Rust) {
		return !strings.HasSuffix(line, ";") && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "@")
	}
	return remark().MatchString(line)
}

// sentence finds plain words in a row. A grammar may take them for declarations, or for the text of JSX.
var sentence = lazy(`^\s*((do|no|not|see|fall|nothing) [a-z]+;|([A-Za-z][a-z]* ){6}|(assert|return) (that|the) )`)

var remark = lazy(`^[\w.]+\((\d|\.\.\.)?\)$|^\w+ = [\w +*/-]+$|^import \w+ \w+$|\.\.\.`)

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

var routineName = lazy(`^(__\w+__|main|constructor|initialize|test[_A-Z].*|Test[A-Z].*|.*(Test|TestCase|Tests)|setUp|tearDown|toString|hashCode|equals)$`)

func (f *file) explainsItself(d declaration) bool {
	name, owner := f.text(d.name), f.owner(d.outer)
	accessor := d.kind == "method" && accessorName().MatchString(name) && len(field(d.node, "body").Parts()) == 1
	inherits := d.kind == "method" && (f.text(field(owner, "superclasses")) != "" && f.text(field(owner, "superclasses")) != "(object)" || field(owner, "trait") != nil || childOf(owner, "class_heritage") != nil)
	return accessor || inherits || routineName().MatchString(name) || is(d.node, "constructor_declaration", "compact_constructor_declaration") ||
		is(owner, "object", "object_creation_expression", "enum_constant") || is(d.node, "module") ||
		f.has(d, "@Override", "override", "@overload", "@typing.overload", "@t.overload", "@property", "get", "set", "@Test")
}

var accessorName = lazy(`^(get|set|is)[A-Z]`)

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

func docParams() Info {
	const doc = `Reports an @param or :param that names no parameter, and a parameter that is left out where others are documented.`
	return define("docparams", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java), noOptions{}, func(_ noOptions, f *file) {
		for d := range f.declarations() {
			if list := field(d.node, "parameters"); is(list, f.params...) && f.doc(d) != nil {
				f.compareParams(list, f.doc(d))
			}
		}
	})
}

var paramTag = lazy(`(?m)^[\s*/]*(?:@param\s+(?:\{.*\}\s+)?\[?([\w$]+)[\s\]=:]|:param\s+(?:[\w.]+\s+)?(\w+):)`)

func (f *file) compareParams(list, doc *node) {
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
	for _, m := range paramTag().FindAllStringSubmatchIndex(f.text(doc), -1) {
		start, end := doc.Start+max(m[2], m[4]), doc.Start+max(m[3], m[5])
		name := f.source[start:end]
		documented = append(documented, name)
		if !open && name != "self" && !slices.ContainsFunc(names, func(n *node) bool { return f.text(n) == name }) {
			f.reportAt(start, end, "%s is documented and is no parameter", name)
			return // A renamed parameter is one fault.
		}
	}
	for _, n := range names {
		if len(documented) > 0 && !strings.Contains(f.text(doc), f.text(n)) && !strings.HasPrefix(f.text(n), "_") {
			f.report(n, "parameter %s is not documented, though others are", f.text(n))
		}
	}
}
