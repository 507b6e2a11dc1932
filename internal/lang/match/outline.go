package match

import (
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// Outlines returns the rule's patterns in one language as trees, for those who translate
// them into another tool's terms. key is "pattern" or a relation's. A node's Kind is one of:
//
//	hole, run   Text is its name
//	name        an identifier; Qualifier if no dot comes before it, Builtin if it is never a variable
//	token       any other leaf, as it is written
//	string      Text is its prefix; the children are tokens and holes for what is between the quotes
//	node        Text is its kind in the grammar, and the children are all of its own
//	list        a run of statements
//
// The root is always a list, and Text is the grammar's kind of its first child.
func (r *Rule) Outlines(language lang.Language, key string) ([]*pattern.Node, error) {
	if !syntax.Available {
		return nil, syntax.ErrNoParser
	}
	var outlines []*pattern.Node
	for _, s := range r.shapesIn(language) {
		if s.key != key {
			continue
		}
		more, err := s.outlines()
		if err != nil {
			return nil, err
		}
		outlines = append(outlines, more...)
	}
	return outlines, nil
}

// Languages returns those that the rule runs on.
func (r *Rule) Languages() []lang.Language {
	var languages []lang.Language
	for _, d := range r.dialects {
		languages = append(languages, d.language)
	}
	return languages
}

func (r *Rule) shapesIn(language lang.Language) []*shape {
	var shapes []*shape
	for _, d := range r.dialects {
		if d.language != language {
			continue
		}
		for _, f := range d.forms {
			shapes = append(shapes, f.shape)
		}
		for _, related := range d.relations {
			shapes = append(shapes, related.shapes...)
		}
	}
	return shapes
}

// An outliner turns a witness back into the pattern that it was made from.
type outliner struct {
	witness
	tokens []token
	placed []bool // for each token, whether it is a hole that the outline has
}

// outlines returns one outline for each kind of code that the pattern can be: "$a: $a" is a label, or a pair in an object.
func (s *shape) outlines() ([]*pattern.Node, error) {
	tokens, err := tokenize(s.language, s.source)
	if err != nil {
		return nil, err
	}
	if len(tokens) == 1 && tokens[0].kind == hole {
		return []*pattern.Node{{Kind: "list", Children: []*pattern.Node{{Kind: "hole", Text: tokens[0].text}}}}, nil
	}
	first, err := findWitness(s.language, s.source, tokens, s)
	if err != nil {
		return nil, err
	}
	outlines := []*pattern.Node{s.outline(first, tokens)}
	// Java's try is code only with a catch, which inside may leave out. A signature may leave out its body.
	for _, frame := range append(s.language.Frames(), lang.Frame{After: " catch (E e) {}"}, lang.Frame{After: " {}"}) {
		w := fill(s.language, s.source, tokens, frame, guesses(s.language, tokens))
		if w.cost > 0 || s.matchIn(w) == nil {
			continue
		}
		next := s.outline(w, tokens)
		if !slices.ContainsFunc(outlines, func(other *pattern.Node) bool { return other.Text == next.Text }) {
			outlines = append(outlines, next)
		}
	}
	return outlines, nil
}

func (s *shape) outline(w witness, tokens []token) *pattern.Node {
	o := &outliner{witness: w, tokens: tokens, placed: make([]bool, len(tokens))}
	root, last := s.matchIn(w), w.starts[len(tokens)-1]
	roots := []*syntax.Node{root}
	for _, sibling := range root.Parent.Children {
		if s.several && sibling.Named && sibling.Start >= root.End && sibling.Start <= last {
			roots = append(roots, sibling)
		}
	}
	outline := &pattern.Node{Kind: "list", Text: root.Kind, Children: o.items(roots)}
	// A run at the very end was spelled as nothing. It is more statements, or more of the last one.
	rest := o.emptyRuns(last)
	if final := outline.Children[len(outline.Children)-1]; final.Kind == "node" && !tokens[len(tokens)-1].breaks {
		final.Children = append(final.Children, rest...)
	}
	return outline
}

// items outlines some siblings.
func (o *outliner) items(nodes []*syntax.Node) []*pattern.Node {
	var items []*pattern.Node
	for _, n := range nodes {
		items = append(items, o.emptyRuns(n.Start)...)
		i := o.holeOver(n)
		switch {
		case n.Start == n.End || i >= 0 && o.placed[i]:
		case n.Start > o.starts[len(o.starts)-1]+len(o.spellings[len(o.starts)-1]): // It is the frame's.
		case i >= 0 && !n.Is(syntax.List):
			items = append(items, o.place(i))
		default:
			items = append(items, o.node(n))
		}
	}
	return items
}

func (o *outliner) node(n *syntax.Node) *pattern.Node {
	written := o.file.Tree.Text(n)
	i := slices.Index(o.starts, n.Start)
	for i >= 0 && i+1 < len(o.starts) && o.starts[i+1] == n.Start { // past what was spelled as nothing
		i++
	}
	switch {
	case n.Is(syntax.String) && i >= 0 && o.tokens[i].quoted != nil:
		return stringOutline(o.tokens[i].quoted)
	case n.Is(syntax.Name) && i >= 0:
		return &pattern.Node{Kind: "name", Text: written, Qualifier: o.tokens[i].head && !isMember(n) && n.Above(syntax.Import) == nil, Builtin: o.tokens[i].known}
	case len(n.Children) == 0 || n.Is(syntax.Literal|syntax.String):
		return &pattern.Node{Kind: "token", Text: written}
	}
	return &pattern.Node{Kind: "node", Text: n.Kind, Children: o.items(n.Children)}
}

// holeOver returns the index of the hole whose spelling holds a node, or -1.
func (o *outliner) holeOver(n *syntax.Node) int {
	for i, t := range o.tokens {
		if !t.isHole() || o.spellings[i] == "" {
			continue
		}
		end := o.starts[i] + len(o.spellings[i])
		if t.kind == run && t.breaks && at(o.tokens, i+1).is(";") { // A run of statements holds its own semicolons.
			end = o.starts[i+1] + 1
		}
		if o.starts[i] <= n.Start && n.End <= end {
			return i
		}
	}
	return -1
}

// emptyRuns places the runs up to an offset that were spelled as nothing.
func (o *outliner) emptyRuns(upTo int) []*pattern.Node {
	var runs []*pattern.Node
	for i, t := range o.tokens {
		if t.kind == run && o.spellings[i] == "" && !o.placed[i] && o.starts[i] <= upTo {
			runs = append(runs, o.place(i))
		}
	}
	return runs
}

func (o *outliner) place(i int) *pattern.Node {
	o.placed[i] = true
	if o.tokens[i].kind == run {
		return &pattern.Node{Kind: "run", Text: o.tokens[i].text}
	}
	return &pattern.Node{Kind: "hole", Text: o.tokens[i].text}
}

func stringOutline(q *quoted) *pattern.Node {
	outline := &pattern.Node{Kind: "string", Text: q.prefix}
	add := func(kind, text string) {
		outline.Children = append(outline.Children, &pattern.Node{Kind: kind, Text: text})
	}
	from := 0
	if q.glob != nil {
		for _, place := range holeSyntax().FindAllStringIndex(q.inside, -1) {
			add("token", q.inside[from:place[0]])
			from = place[1]
			if name := strings.TrimLeft(q.inside[place[0]:place[1]], "$*"); name == "" {
				add("token", "$")
			} else {
				add("hole", name)
			}
		}
	}
	add("token", q.inside[from:])
	return outline
}
