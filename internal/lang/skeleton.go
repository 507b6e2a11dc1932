package lang

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/lang/syntax"
)

// smallestGap is the least code that is worth leaving out.
const smallestGap = 24

// A Gap is the inside of a body that was not parsed.
type Gap struct {
	Start, End int
	Opener     int // the index in the tree of the bracket or colon before it
}

// ParseAround is [Parse] for those who need only the code around some offsets, which are in order.
// Parsing is the main cost of a check, so it leaves out the bodies that hold none of them, and lists those as Gaps.
func ParseAround(name string, content []byte, offsets []int) (*File, error) {
	f := &File{Path: name, Language: Of(name), Content: content, Imports: map[string]string{}}
	finder := gapFinder{code: string(content), offsets: offsets}
	switch {
	case f.Language == Python:
		f.Gaps = finder.suites(lexical.Spans(name, finder.code))
	case slices.Contains([]Language{JavaScript, TypeScript, Java, Rust}, f.Language) && path.Ext(name) != ".vue":
		f.Gaps = finder.braces(lexical.Spans(name, finder.code))
	}
	// The gaps were found without a parser, so they count only if it agrees.
	if len(f.Gaps) == 0 || !f.parseSkeleton() {
		return Parse(name, content)
	}
	f.readTree()
	return f, nil
}

func (f *File) parseSkeleton() bool {
	var skeleton []byte
	cuts, shifts := make([]int, len(f.Gaps)), make([]int, len(f.Gaps)+1) // where each gap is in the skeleton, and how much is left out before it
	from := 0
	for i, gap := range f.Gaps {
		skeleton = append(skeleton, f.Content[from:gap.Start]...)
		cuts[i], shifts[i+1], from = len(skeleton), shifts[i]+gap.End-gap.Start, gap.End
	}
	tree, err := f.Language.ParseTree(f.Path, append(skeleton, f.Content[from:]...))
	if err != nil || tree.Root().Damaged {
		return false
	}
	for i, cut := range cuts {
		opener := tree.Covering(cut-1, cut)
		if !mayBeHollow(opener) {
			return false
		}
		opener.Role |= syntax.Hollow
		f.Gaps[i].Opener = opener.Index
	}
	for i := range tree.Nodes {
		n := &tree.Nodes[i]
		n.Start += shifts[sort.SearchInts(cuts, n.Start+1)]
		if n.Is(syntax.Hollow) {
			n.End = n.Start + 1
		} else {
			n.End += shifts[sort.SearchInts(cuts, n.End+1)]
		}
	}
	tree.Content, f.Tree = f.Content, tree
	return true
}

// mayBeHollow reports whether a token opens something that declares no name for the code outside it.
func mayBeHollow(opener *syntax.Node) bool {
	if opener.Parent == nil || opener.Above(syntax.String|syntax.Import) != nil || strings.HasSuffix(opener.Parent.Kind, "_pattern") {
		return false
	}
	return opener.Kind == "{" || opener.Kind == "[" || opener.Kind == ":" && opener.Parent.Is(syntax.Function|syntax.Class)
}

type gapFinder struct {
	code    string
	offsets []int
	gaps    []Gap
}

// wanted reports whether any of the offsets lies between two others.
func (g *gapFinder) wanted(start, end int) bool {
	i := sort.SearchInts(g.offsets, start)
	return i < len(g.offsets) && g.offsets[i] < end
}

// add takes a gap in place of those within it.
func (g *gapFinder) add(start, end int) {
	if end-start < smallestGap {
		return
	}
	for len(g.gaps) > 0 && g.gaps[len(g.gaps)-1].Start >= start {
		g.gaps = g.gaps[:len(g.gaps)-1]
	}
	g.gaps = append(g.gaps, Gap{Start: start, End: end})
}

// braces finds the blocks that have none of the offsets, in them or in the statement that leads up to them.
func (g *gapFinder) braces(spans []lexical.Span) []Gap {
	type group struct {
		at, statement int // the bracket, and the start of the line on which its statement starts
		brace         bool
	}
	var open []group
	line, closed := 0, 0 // closed is the statement of a ( that was closed on this line
	for i := 0; i < len(g.code); i++ {
		if len(spans) > 0 && i >= spans[0].Start {
			i, spans = max(i, spans[0].End)-1, spans[1:]
			continue
		}
		switch c, last := g.code[i], len(open)-1; {
		case c == '\n':
			line, closed = i, i
		case c == '(' || c == '{':
			statement := min(line, closed)
			if last >= 0 && !open[last].brace {
				statement = open[last].statement
			}
			open = append(open, group{i, statement, c == '{'})
		case c != ')' && c != '}':
		case last < 0 || open[last].brace != (c == '}'):
			return nil
		default:
			top := open[last]
			open, closed = open[:last], min(closed, top.statement)
			if top.brace && !g.wanted(top.statement, i) && opensBody(g.code[:top.at]) {
				g.add(top.at+1, i)
			}
		}
	}
	return g.gaps
}

// opensBody rules out the braces after which names are imported, declared or interpolated.
func opensBody(before string) bool {
	before = strings.TrimRight(before, " \t\r\n")
	word := before[len(strings.TrimRightFunc(before, isWordRune)):]
	if word == "" {
		return before != "" && strings.Contains(")>]=", before[len(before)-1:])
	}
	return !listed("const let var import export type use", word)
}

// suites finds Python's functions, classes, lists and dictionaries that have none of the offsets, in them or in what leads up to them.
func (g *gapFinder) suites(spans []lexical.Span) []Gap {
	type definition struct{ start, indent, colon int }
	var open []definition
	var brackets []int                      // those that are open; -1 for one that cannot be left empty
	lineStart, codeEnd, fresh := 0, 0, true // fresh: no code yet on this logical line
	decorated := -1                         // where the decorators above begin
	shut := func(indent int) {
		for len(open) > 0 && open[len(open)-1].indent >= indent {
			d := open[len(open)-1]
			open = open[:len(open)-1]
			if d.colon > 0 && !g.wanted(d.start, codeEnd) {
				g.add(d.colon+1, codeEnd)
			}
		}
	}
	for i := 0; i < len(g.code); i++ {
		if len(spans) > 0 && i >= spans[0].Start {
			i, spans = max(i, spans[0].End)-1, spans[1:]
			continue
		}
		c := g.code[i]
		if c == '\n' && len(brackets) == 0 && (codeEnd == 0 || g.code[codeEnd-1] != '\\') {
			lineStart, fresh = i+1, true
		}
		if c <= ' ' {
			continue
		}
		if fresh {
			shut(i - lineStart)
			if decorated < 0 {
				decorated = i
			}
			if rest := g.code[i:]; strings.HasPrefix(rest, "def ") || strings.HasPrefix(rest, "class ") || strings.HasPrefix(rest, "async def ") {
				open = append(open, definition{start: decorated, indent: i - lineStart})
			}
			if c != '@' {
				decorated = -1
			}
		}
		literal := c == '{' || c == '[' && !fresh && strings.ContainsAny(g.code[codeEnd-1:codeEnd], "=(,:")
		fresh, codeEnd = false, i+1
		switch last := len(open) - 1; {
		case literal:
			brackets = append(brackets, i)
		case c == '(' || c == '[':
			brackets = append(brackets, -1)
		case c == ':' && len(brackets) == 0 && last >= 0 && open[last].colon == 0:
			open[last].colon = i
		case c != ')' && c != ']' && c != '}':
		case len(brackets) == 0:
			return nil
		default:
			if start := brackets[len(brackets)-1]; start >= 0 && !g.wanted(lineStart, i) {
				g.add(start+1, i)
			}
			brackets = brackets[:len(brackets)-1]
		}
	}
	if len(brackets) > 0 {
		return nil
	}
	shut(0)
	return g.gaps
}
