package lang

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/lazy"
)

// OpenMacros returns the file with the arguments of Rust's macros and the bodies of C's parsed as code, which
// the grammars leave as tokens or text. It opens only the spans that are wanted, and lists those that are not code.
func (f *File) OpenMacros(wanted func(start, end int) bool) (opened *File, unread []Damage) {
	if f.Language != Rust && f.Language != C && f.Language != CPP {
		return f, nil
	}
	o := &opener{file: f, wanted: wanted, children: map[*syntax.Node][]*syntax.Node{}}
	o.visit(f.Tree.Root())
	if len(o.children) == 0 {
		return f, o.unread
	}
	opened = &File{Path: f.Path, Language: f.Language, Content: f.Content, Imports: map[string]string{}, Tree: f.Tree.Grafted(o.children)}
	for _, gap := range f.Gaps {
		// A gap within a macro that was opened is parsed now.
		if n := opened.Tree.Covering(gap.Start-1, gap.Start); n.Is(syntax.Hollow) {
			gap.Opener = n.Index
			opened.Gaps = append(opened.Gaps, gap)
		}
	}
	opened.readTree()
	return opened, o.unread
}

// An opener parses the macros of one file.
type opener struct {
	file     *File
	wanted   func(start, end int) bool
	children map[*syntax.Node][]*syntax.Node // the new ones of each node that was opened
	unread   []Damage
}

func (o *opener) visit(n *syntax.Node) {
	switch {
	case n.Kind == "preproc_arg" && n.Field == "value":
		o.openBody(n)
	case n.Kind == "token_tree" && (n.Parent.Kind == "macro_invocation" || n.Parent.Kind == "macro_rule"):
		o.openTokens(n)
	default:
		for _, child := range n.Children {
			o.visit(child)
		}
	}
}

// pasting finds the # and ## of a C macro, which make one name or value with what is beside them.
var pasting = lazy.Regexp(`[ \t]*##[ \t]*|#`)

func (o *opener) openBody(n *syntax.Node) {
	if !o.wanted(n.Start, n.End) {
		return
	}
	code := pasting().ReplaceAllStringFunc(o.file.Tree.Text(n), func(sign string) string { return strings.Repeat("_", len(sign)) })
	frames := []Frame{{"void f() {\n", "\n;}"}, {"void f() {\n", "\n{}}"}, {"int x[] = {\n", "\n};"}, {"", "\nx;"}}
	if nodes := o.parse(code, n.Start, frames); nodes != nil {
		o.children[n] = nodes
	} else {
		o.giveUp(n.Start, n.End)
	}
}

// openTokens reads what is between a pair of brackets as a whole, or else piece by piece, as in json!({"a": b()}).
func (o *opener) openTokens(n *syntax.Node) {
	last := len(n.Children) - 1
	if last < 2 || !o.wanted(n.Start, n.End) {
		return
	}
	inner := n.Children[1:last]
	nodes := o.parseTokens(inner)
	if nodes == nil {
		from := 0
		for i, token := range inner {
			if slices.Contains([]string{",", ";", ":", "=>", "if"}, token.Kind) {
				nodes = append(append(nodes, o.openPiece(inner[from:i])...), token)
				from = i + 1
			}
		}
		nodes = append(nodes, o.openPiece(inner[from:])...)
	}
	o.children[n] = slices.Concat(n.Children[:1], nodes, n.Children[last:])
}

func (o *opener) openPiece(tokens []*syntax.Node) []*syntax.Node {
	if len(tokens) == 0 || !o.wanted(tokens[0].Start, tokens[len(tokens)-1].End) {
		return tokens
	}
	if nodes := o.parseTokens(tokens); nodes != nil {
		return nodes
	}
	if len(tokens) == 1 && tokens[0].Kind == "token_tree" {
		o.openTokens(tokens[0])
	} else {
		o.giveUp(tokens[0].Start, tokens[len(tokens)-1].End)
	}
	return tokens
}

func (o *opener) parseTokens(tokens []*syntax.Node) []*syntax.Node {
	start, end := tokens[0].Start, tokens[len(tokens)-1].End
	return o.parse(string(o.file.Content[start:end]), start, []Frame{{"fn f() { [\n", "\n] }"}, {"fn f() {\n", "\n}"}})
}

// parse returns the nodes of some code that lies at an offset of the file, or nil if it parses in none of the frames.
func (o *opener) parse(code string, offset int, frames []Frame) []*syntax.Node {
	for _, frame := range frames {
		tree, err := o.file.Language.ParseTree(o.file.Path, []byte(frame.Before+code+frame.After+"\n"))
		if err != nil || tree.Root().Damaged {
			continue
		}
		nodes := tree.Cut(len(frame.Before), len(frame.Before)+len(code), offset)
		for _, n := range nodes {
			o.visit(n)
		}
		return nodes
	}
	return nil
}

func (o *opener) giveUp(start, end int) {
	o.unread = append(o.unread, Damage{Start: start, End: end, At: start})
}
