package lang

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

// ParseAround is [Parse] for those who need only a part of a file. Parsing is
// the main cost of a check, so it leaves out what it can, and lists that as Gaps.
func ParseAround(name string, content []byte, focus Focus) (*File, error) {
	f := &File{Path: name, Language: Of(name), Content: content, Imports: map[string]string{}}
	if slices.Contains([]Language{Python, JavaScript, TypeScript, Java, Rust}, f.Language) && path.Ext(name) != ".vue" {
		f.Gaps = focus.gaps(name, f.Language, syntax.View(content))
	}
	// The gaps were found without a parser, so they count only if it agrees.
	if len(f.Gaps) == 0 || !f.parseSkeleton() {
		return Parse(name, content)
	}
	f.readTree()
	return f, nil
}

// A skeleton is a file without its gaps.
type skeleton struct {
	text   []byte
	gaps   []Gap
	cuts   []int // where each gap is in the text
	shifts []int // how much is left out before each gap, and last in all
}

func newSkeleton(content []byte, gaps []Gap) skeleton {
	s := skeleton{gaps: gaps, cuts: make([]int, len(gaps)), shifts: make([]int, len(gaps)+1)}
	from := 0
	for i, gap := range gaps {
		s.text = append(s.text, content[from:gap.Start]...)
		s.cuts[i], s.shifts[i+1], from = len(s.text), s.shifts[i]+gap.End-gap.Start, gap.End
	}
	s.text = append(s.text, content[from:]...)
	return s
}

func (f *File) parseSkeleton() bool {
	s := newSkeleton(f.Content, f.Gaps)
	tree, err := f.Language.ParseTree(f.Path, s.text)
	if err != nil || tree.Root().Damaged {
		return false
	}
	for i := range f.Gaps {
		gap, opener := &f.Gaps[i], tree.Root()
		if gap.blockStart > 0 {
			at := gap.blockStart - s.shifts[sort.Search(i, func(k int) bool { return f.Gaps[k].Start >= gap.blockStart })]
			opener = tree.Covering(at-1, at)
		}
		gap.Opener = opener.Index
		switch {
		case !gap.Statements && mayBeHollow(opener):
			opener.Role |= syntax.Hollow
		case !gap.Statements, f.Language != Python && !isBetweenStatements(opener, s.cuts[i]):
			return false
		}
	}
	s.spread(tree)
	tree.Content, f.Tree = f.Content, tree
	slices.SortStableFunc(f.Gaps, func(a, b Gap) int { return a.Opener - b.Opener })
	return true
}

// spread gives the nodes of a skeleton's tree their offsets in the file. A node that ends at a hollow body takes it in.
func (s skeleton) spread(tree *syntax.Tree) {
	before := 0 // the number of gaps before the node
	for i := range tree.Nodes {
		n := &tree.Nodes[i]
		for before < len(s.cuts) && s.cuts[before] <= n.Start {
			before++
		}
		within := before
		if within < len(s.cuts) && s.cuts[within] < n.End {
			within = sort.SearchInts(s.cuts, n.End)
		}
		if within < len(s.cuts) && s.cuts[within] == n.End && !s.gaps[within].Statements && !n.Is(syntax.Hollow) {
			within++
		}
		n.Start, n.End = n.Start+s.shifts[before], n.End+s.shifts[within]
	}
}

// mayBeHollow reports whether a token opens something that declares no name for the code outside it.
func mayBeHollow(opener *syntax.Node) bool {
	if opener.Parent == nil || opener.Above(syntax.String|syntax.Import) != nil || strings.HasSuffix(opener.Parent.Kind, "_pattern") {
		return false
	}
	return opener.Kind == "{" || opener.Kind == "[" || opener.Kind == ":" && opener.Parent.Is(syntax.Function|syntax.Class)
}

// isBetweenStatements reports whether an offset is in the block that a brace or the root opens, and in none of its statements.
func isBetweenStatements(opener *syntax.Node, at int) bool {
	n := opener
	if opener.Parent != nil {
		n = opener.Parent
	}
	for {
		i := sort.Search(len(n.Children), func(i int) bool { return n.Children[i].End > at })
		if i == len(n.Children) || n.Children[i].Start >= at {
			return opener.Parent == nil || opener.Kind == "{" && opener.Above(syntax.String|syntax.Import) == nil
		}
		// The members of an enum and the statements of a case lie one level down.
		if n = n.Children[i]; !n.Is(syntax.Block) {
			return false
		}
	}
}
