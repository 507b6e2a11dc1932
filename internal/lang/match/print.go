package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A printer writes one fix in the manner of its file: with its indentation, line ends and imported names.
type printer struct {
	*search
	template *template
	root     *syntax.Node
	indent   string // of the line on which the match starts
	newline  string

	out     string
	used    []bound
	imports []Edit
	unsafe  bool // a name of the fix would mean something else here
}

func newPrinter(s *search, t *template, root *syntax.Node, start int) *printer {
	p := &printer{search: s, template: t, root: root, indent: s.margin(start), newline: "\n"}
	if first, _, _ := strings.Cut(s.code, "\n"); strings.HasSuffix(first, "\r") {
		p.newline = "\r\n"
	}
	return p
}

// isValue reports whether the fix is an expression or ends with one, and so keeps the semicolon after it.
func (p *printer) isValue() bool { return !p.template.tokens[0].is("if for while try switch {") }

func (p *printer) print() string {
	source, tokens := p.template.source, p.template.tokens
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		gap := source[at(tokens, i-1).end:t.offset]
		if n := leadIn(tokens, i); n > 0 && p.isEmpty(tokens[i+n]) {
			i += n
			continue
		}
		if p.isEmpty(t) {
			// An empty run takes its line with it, or the comma or semicolon after it.
			if at(tokens, i+1).is(", ;") {
				i++
			}
			if next := at(tokens, i+1); i+1 < len(tokens) && !strings.Contains(gap, "\n") && !next.is(") ] }") && !strings.Contains(source[tokens[i].end:next.offset], "\n") {
				p.out += gap
				tokens = slices.Clone(tokens)
				tokens[i].end = next.offset
			}
			continue
		}
		if i > 0 || strings.TrimSpace(gap) != "" {
			p.out += p.layout(substitute(gap, p.value))
		}
		switch {
		case t.isHole():
			p.printHole(i)
		case t.head:
			i += p.printName(i)
		case t.is(";") && at(tokens, i-1).isHole() && at(tokens, i-1).breaks && strings.HasSuffix(p.out, ";"):
		case t.kind == text:
			p.out += substitute(t.text, p.value)
		default:
			p.out += t.text
		}
	}
	return p.out + p.layout(source[tokens[len(tokens)-1].end:])
}

func (p *printer) value(written string, _ int) string {
	b, _ := p.lookup(strings.TrimLeft(written, "$*"))
	return p.text(b)
}

func (p *printer) isEmpty(t token) bool {
	b, _ := p.lookup(t.text)
	return t.kind == run && p.text(b) == ""
}

// layout turns the template's line breaks and indentation into the file's.
func (p *printer) layout(gap string) string {
	lines := strings.Split(gap, "\n")
	for i := 1; i < len(lines); i++ {
		lines[i-1] = strings.TrimRight(lines[i-1], " \t\r")
		text := strings.TrimLeft(lines[i], " \t")
		margin, own := lines[i][:len(lines[i])-len(text)], indentStep(p.template.source)
		if own != "" {
			margin = strings.ReplaceAll(margin, own, cmp.Or(indentStep(p.code), own))
		}
		lines[i] = p.indent + margin + text
	}
	return strings.Join(lines, p.newline)
}

// indentStep returns what a text indents its first block by, or "".
func indentStep(code string) string {
	outer, opens := "", false
	for line := range strings.Lines(code) {
		text := strings.TrimSpace(line)
		if text == "" {
			continue
		}
		margin := marginOf(strings.TrimRight(line, "\r\n"))
		if step, deeper := strings.CutPrefix(margin, outer); opens && deeper && step != "" && text[0] != '*' {
			return step
		}
		outer, opens = margin, strings.ContainsAny(text[len(text)-1:], ":{(|") || strings.HasSuffix(text, " do") || strings.HasPrefix(text, "def ") || strings.HasPrefix(text, "if ")
	}
	return ""
}

func (p *printer) printHole(i int) {
	b, _ := p.lookup(p.template.tokens[i].text)
	p.used = append(p.used, b)
	if b.to == 0 {
		p.out += b.text
		return
	}
	start, end := p.span(b)
	old, margin := p.margin(start), marginOf(p.indent+p.out)
	var text strings.Builder
	offset := start
	for line := range strings.Lines(p.code[start:end]) {
		inString := offset > start && p.isQuoted(offset)
		if rest, indented := strings.CutPrefix(line, old); offset > start && indented && !inString && strings.TrimSpace(line) != "" {
			text.WriteString(margin + rest)
		} else {
			text.WriteString(line)
		}
		offset += len(line)
	}
	if p.losesOperand(i, b) {
		p.out += "(" + text.String() + ")"
	} else {
		p.out += text.String()
	}
}

// isQuoted reports whether the line break before an offset is part of a string.
func (p *printer) isQuoted(offset int) bool {
	n := p.file.Tree.Covering(offset-1, offset)
	return n.Is(syntax.String) || n.Parent.Is(syntax.String) && !strings.Contains(n.Kind, "interpolation")
}

// losesOperand reports whether a hole's code would be torn apart by the operators around it in the fix.
func (p *printer) losesOperand(i int, b bound) bool {
	tokens, n := p.template.tokens, &p.nodes[b.from]
	for len(n.Children) == 1 {
		n = n.Children[0]
	}
	// Code that has no parentheses of its own, as in f(x for x in xs), needs them anywhere but in another call.
	enclosed := at(tokens, i-1).is("( [ ,") && at(tokens, i+1).is(") ] ,")
	if n.Parent.Kind == "generator_expression" && n.After < b.to {
		return !at(tokens, i-1).is("(") || !at(tokens, i+1).is(")")
	}
	if enclosed || !n.Is(syntax.Operator) && n.Parent.Kind != "token_tree" || tokens[i].kind == run {
		return false
	}
	plain := func(text string) string { return substitute(text, func(string, int) string { return "h" }) }
	source := p.template.source
	return splits(p.template.language, plain(source[:tokens[i].offset]), p.text(b), plain(source[tokens[i].end:]))
}

// printName writes the name at token i as the file knows it, and returns how many more tokens that stands for.
func (p *printer) printName(i int) int {
	t, tokens, language := p.template.tokens[i], p.template.tokens, p.template.language
	path, given := p.template.imports[t.text]
	aliases, _ := p.file.NamesFor(t.text)
	qualifies := separator(tokens, i+1) > 0
	if !given && (!t.known && (!qualifies || len(aliases) == 1) || at(tokens, i+1).is("= :") && !qualifies) {
		p.out += t.text
		return 0
	}
	meaning := p.file.Resolve(t.text, p.root)
	if !given && language.IsBuiltin(t.text) {
		p.unsafe = p.unsafe || meaning.Local != nil
		p.out += t.text
		return 0
	}
	steps, extra := lang.Steps(cmp.Or(path, t.text)), 0
	for range 2 { // the module, and then its member
		for _, name := range sortedKeys(p.file.Imports) {
			if known := p.file.Resolve(name, p.root).Path; slices.Equal(known, steps) || !given && len(known) > len(steps) && slices.Equal(known[len(known)-len(steps):], steps) {
				p.out += name
				return extra
			}
		}
		n := separator(tokens, i+1)
		if n == 0 || at(tokens, i+1+n).kind != word {
			break
		}
		steps, extra = append(steps, tokens[i+1+n].text), n+1
	}
	p.out += t.text
	switch {
	case meaning.Local != nil, meaning.Path != nil:
		p.unsafe = p.unsafe || given || meaning.Local != nil || !slices.Contains(p.template.spelled, t.text)
	case !given && !t.known:
		p.unsafe = true // The file imports only members of it, and its path is not known.
	case !slices.Contains(p.template.spelled, t.text) || len(p.file.Imports) > 0:
		p.addImport(t.text, cmp.Or(path, t.text))
	}
	return 0
}

// addImport puts an import after the file's last. It knows how only for Python and Java; elsewhere the fix is not applied.
func (p *printer) addImport(name, path string) {
	dot := strings.LastIndexByte(path, '.')
	var line string
	switch language := p.template.language; {
	case language == lang.Python && path == name:
		line = "import " + name
	case language == lang.Python && path[dot+1:] == name:
		line = "from " + path[:dot] + " import " + name
	case language == lang.Python:
		line = "import " + path + " as " + name
	case language == lang.Java && path[dot+1:] == name && name[0] >= 'a':
		line = "import static " + path + ";"
	case language == lang.Java && path[dot+1:] == name:
		line = "import " + path + ";"
	default:
		p.unsafe = true
		return
	}
	offset := 0
	for _, n := range p.file.Tree.Root().Children {
		docstring := len(n.Children) == 1 && n.Children[0].Is(syntax.String)
		if !n.Is(syntax.Import|syntax.Comment) && !docstring {
			offset = cmp.Or(offset, strings.LastIndexByte(p.code[:n.Start], '\n')+1)
			break
		}
		if end := strings.IndexByte(p.code[n.End:], '\n'); !n.Is(syntax.Comment) && end >= 0 {
			offset = n.End + end + 1
		}
	}
	if offset == 0 && strings.HasPrefix(p.code, "\ufeff") {
		offset = len("\ufeff")
	}
	if edit := (Edit{offset, offset, line + p.newline}); !slices.Contains(p.imports, edit) {
		p.imports = append(p.imports, edit)
	}
	p.unsafe = p.unsafe || offset > p.root.Start
}
