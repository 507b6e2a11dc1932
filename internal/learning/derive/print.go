package derive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A sketch is a piece of code on its way to being a pattern: the tokens to keep, and holes for the rest.
type sketch struct {
	*code
	kept    []*node           // tokens that are written out, and nodes whose shape is
	named   map[*node]string  // the holes that a condition or a relation refers to
	exact   []*node           // lists in which every item has its own hole
	literal bool              // empty parentheses stay empty
	parts   []part            // what has been written
	names   map[string]string // for holes, by the code that they stand for
}

// A part is text, or a hole that stands for text.
type part struct {
	text      string
	hole, run bool
	name      string
}

// draw writes a node as a pattern.
func (s *sketch) draw(n *node) *sketch {
	s.parts = nil
	s.node(n)
	margin := string(s.Content[s.lines[s.lines.At(n.Start)-1]:n.Start])
	margin = margin[:len(margin)-len(strings.TrimLeft(margin, " \t"))]
	for i, p := range s.parts {
		if !p.hole && strings.TrimSpace(p.text) == "" {
			s.parts[i].text = strings.ReplaceAll(p.text, "\n"+margin, "\n")
		}
	}
	return s
}

// opens reports whether a node holds anything that is kept.
func (s *sketch) opens(n *node) bool {
	for hole := range s.named {
		if within(hole, n) {
			return true
		}
	}
	return slices.ContainsFunc(s.kept, func(k *node) bool { return within(k, n) })
}

func (s *sketch) write(text string) { s.parts = append(s.parts, part{text: text}) }

func (s *sketch) node(n *node) {
	switch {
	case s.named[n] != "":
		s.parts = append(s.parts, part{text: s.Normal(n), hole: true, name: s.named[n]})
	case isLeaf(n) && (!n.Named || s.opens(n) || n.Is(syntax.Optional) || n.Kind == "optional_chain"):
		s.write(strings.ReplaceAll(s.Text(n), "$", "$$"))
	case n.Is(syntax.Block) || isBracketed(n) || s.isBareArguments(n):
		s.list(n)
	case !s.opens(n) && has("template_argument_list type_arguments", n.Kind):
		s.write("<")
		s.parts = append(s.parts, part{text: strings.Join(normals(s.code, n.Parts()), " , "), hole: true, run: true})
		s.write(">")
	case !s.opens(n) && n.Kind == "variable_declarator":
		s.parts = append(s.parts, part{text: s.Normal(n), hole: true, run: true})
	case !s.opens(n) && !n.Is(syntax.List|syntax.Signature|syntax.Clause) && (!n.Is(syntax.Paren) || !isHeader(n)):
		s.parts = append(s.parts, part{text: s.Normal(n), hole: true})
	default:
		s.children(n)
	}
}

// isBracketed reports whether a node is a list of items between brackets.
func isBracketed(n *node) bool {
	if len(n.Children) < 2 || n.Is(syntax.Paren) || !n.Children[0].Is(syntax.Bracket) || !n.Children[len(n.Children)-1].Is(syntax.Bracket) {
		return false
	}
	return n.Is(syntax.List) || n.Kind == "argument_list" || n == argumentsOf(n.Parent)
}

// isBareArguments reports whether a node is Ruby's arguments without parentheses. A pattern with them matches both.
func (s *sketch) isBareArguments(n *node) bool {
	return s.language == lang.Ruby && n.Kind == "argument_list" && !isBracketed(n)
}

// isHeader reports whether parentheses belong to their statement, as those of an if do.
func isHeader(n *node) bool {
	return n.Field == "condition" || n.Field == "value" && strings.Contains(n.Parent.Kind, "switch")
}

func (s *sketch) children(n *node) {
	var previous *node
	for i, child := range n.Children {
		dropped := child.Is(syntax.Optional|syntax.Decorator) && !s.opens(child) || child.Kind == "modifiers" && !s.opens(child)
		if n.Is(syntax.Function) && !s.opens(child) && (child.Is(syntax.Signature) || child.Kind == "->") {
			dropped = true // See [guesser.respell].
		}
		if dropped || child.Is(syntax.Comment) || child.Start == child.End {
			continue
		}
		if previous != nil {
			s.write(s.space(n.Children[i-1], child))
		}
		s.node(child)
		previous = child
	}
}

// space returns what stands between two nodes. Line breaks stay only where the language needs them.
func (s *sketch) space(a, b *node) string {
	between := string(s.Content[a.End:b.Start])
	_, indent, broken := strings.Cut(between, "\n")
	switch {
	case s.language == lang.Ruby && b.Is(syntax.Block) && s.Content[b.Start] == '\n' && b.Parent.Kind != "rescue":
		// The line break is a part of the body. Without it, the run after a rescue takes in "=> e" too.
		return "\n"
	case between == "" || s.isBareArguments(b):
		return ""
	case !broken && !a.Is(syntax.Comment), s.language != lang.Python && s.language != lang.Ruby:
		if has(". ?.", b.Kind) || has(". (", a.Kind) {
			return ""
		}
		return " "
	case s.language == lang.Python && b.Is(syntax.Block) && !s.opens(b):
		return " "
	case has(". ?.", b.Kind):
		return ""
	}
	return "\n" + indent[strings.LastIndexByte(indent, '\n')+1:]
}

// list writes arguments, parameters or statements. Those that hold nothing kept become a run.
func (s *sketch) list(n *node) {
	items := childrenOf(n)
	opening, closing := "", ""
	if len(items) > 0 && !items[0].Named && (items[0].Is(syntax.Bracket) || !items[0].Is(syntax.Optional)) {
		opening, items = s.Text(items[0]), items[1:]
	}
	if last := len(items) - 1; last >= 0 && items[last].Is(syntax.Bracket) {
		closing, items = s.Text(items[last]), items[:last]
	}
	if s.isBareArguments(n) {
		opening, closing = "(", ")"
	}
	separator, padding := s.layout(n, items)
	if opening != "" {
		s.write(opening + padding)
	}
	start := len(s.parts)
	s.items(n, items, separator)
	if closing != "" && len(s.parts) > start {
		s.write(padding)
	}
	s.write(closing)
}

// layout returns what stands between the items of a list, and between them and its brackets.
func (s *sketch) layout(list *node, items []*node) (separator, padding string) {
	switch {
	case !list.Is(syntax.Block):
		return ", ", ""
	case s.language == lang.Go:
		return "; ", " "
	case s.language != lang.Python && s.language != lang.Ruby:
		return " ", " "
	case len(items) == 0:
		return "\n", "\n"
	}
	line := string(s.Content[s.lines[s.lines.At(items[0].Start)-1]:items[0].Start])
	if strings.TrimSpace(line) != "" {
		return "; ", " "
	}
	return "\n" + line, "\n"
}

func (s *sketch) items(list *node, items []*node, separator string) {
	exact := slices.Contains(s.exact, list) || s.literal && len(items) == 0 && !list.Is(syntax.Block)
	// An argument without a keyword is known by its place, so those before it are counted.
	counted := -1
	for i, item := range items {
		if s.opens(item) && !item.Is(syntax.Keyword) && list == argumentsOf(list.Parent) && list.Kind != "elements" {
			counted = i
		}
	}
	start := len(s.parts)
	var skipped []string
	separate := func() {
		if len(s.parts) > start {
			s.write(separator)
		}
	}
	flush := func() {
		if !exact {
			separate()
			s.parts = append(s.parts, part{text: strings.Join(skipped, " , "), hole: true, run: true})
		}
		skipped = nil
	}
	for i, item := range items {
		if !exact && i > counted && !s.opens(item) {
			skipped = append(skipped, s.Normal(item))
			continue
		}
		if i > counted && (i == 0 || len(skipped) > 0) {
			flush()
		}
		separate()
		s.node(item)
	}
	flush()
}

// String returns the pattern. Holes that stand for the same code share a name, and the others have none.
func (s *sketch) String() string { return s.format(false) }

func (s *sketch) format(nameAll bool) string {
	s.names = map[string]string{}
	var out strings.Builder
	for _, p := range s.parts {
		if p.hole && p.name != "" {
			s.names[p.text] = p.name
		}
	}
	letters, runs := 0, 0
	for _, p := range s.parts {
		if !p.hole {
			out.WriteString(p.text)
			continue
		}
		key, mark := p.text, "$"
		if p.run {
			key, mark = "*"+key, "$*"
		}
		repeated := !p.run && count(s.parts, func(q part) bool { return q.hole && !q.run && q.text == p.text }) > 1
		switch {
		case s.names[key] != "" && key != "*":
		case p.run && nameAll:
			s.names[key] = numbered("args", runs)
			runs++
		case nameAll || repeated:
			s.names[key] = numbered(string("xyz"[letters%3]), letters/3)
			letters++
		default:
			out.WriteString(mark + "_")
			continue
		}
		out.WriteString(mark + s.names[key])
	}
	text := strings.TrimSpace(out.String())
	if !strings.HasSuffix(text, " ;") {
		text = strings.TrimSuffix(text, ";")
	}
	return text
}

func numbered(name string, n int) string {
	if n == 0 {
		return name
	}
	return fmt.Sprint(name, n+1)
}

// withFix returns the pattern with a name for every hole, and what the code
// became in those names. It fails if the fix would lose what a hole stands for.
func (s *sketch) withFix(now *code, became *node) (pattern, fix string, ok bool) {
	pattern = s.format(true)
	used := map[string]bool{}
	var out strings.Builder
	at := became.Start
	put := func(from, to int, key, mark string) {
		out.WriteString(strings.ReplaceAll(string(now.Content[at:from]), "$", "$$") + mark + s.names[key])
		at, used[s.names[key]] = to, true
	}
	var visit func(n *node)
	visit = func(n *node) {
		inner := "*" + strings.Join(normals(now, n.Parts()), " , ")
		switch {
		case isBracketed(n) && s.names[inner] != "":
			put(n.Children[0].End, n.Children[len(n.Children)-1].Start, inner, "$*")
		case n.Named && s.names[now.Normal(n)] != "" && !n.Is(syntax.List):
			put(n.Start, n.End, now.Normal(n), "$")
		case !isLeaf(n):
			for _, child := range n.Children {
				visit(child)
			}
		}
	}
	visit(became)
	out.WriteString(strings.ReplaceAll(string(now.Content[at:became.End]), "$", "$$"))
	holes := count(s.parts, func(p part) bool { return p.hole && p.run })
	lost := slices.ContainsFunc(s.parts, func(p part) bool {
		return p.hole && !used[s.names[p.text]] && !used[s.names["*"+p.text]]
	})
	fix = strings.TrimSuffix(out.String(), ";")
	return pattern, fix, !lost && holes <= 1 && !strings.Contains(fix, "\n")
}
