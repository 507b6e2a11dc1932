package lang

import (
	"bytes"
	"path"
	"slices"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/lazy"
)

func parseTree(f *File) error {
	var err error
	if f.Tree, err = f.Language.ParseTree(f.Path, f.Content); err != nil {
		return err
	}
	f.readTree()
	return nil
}

func (f *File) readTree() {
	f.Names = func(yield func(string, int) bool) {
		for i := range f.Tree.Nodes {
			if n := &f.Tree.Nodes[i]; n.Is(syntax.Name) && !yield(f.Tree.Text(n), n.Start) {
				return
			}
		}
	}
	readImports := f.Language.facts().imports
	for i := range f.Tree.Nodes {
		if n := &f.Tree.Nodes[i]; n.Named {
			readImports(f, n)
		}
	}
	f.declare(f.Tree.Root(), "", false)
	f.findDamage()
}

// ParseTree is [Language.Parse] for those who need only the tree. Go has none.
// Where a path may be in two grammars, as a ".h" file may, the one with less damage wins.
func (l Language) ParseTree(name string, content []byte) (*syntax.Tree, error) {
	grammars := l.facts().grammars
	switch path.Ext(name) {
	case ".vue":
		content, grammars = scripts(content), TypeScript.facts().grammars
	case ".h":
		grammars = slices.Concat(C.facts().grammars, CPP.facts().grammars)
	case ".tsx":
		grammars = JavaScript.facts().grammars
	case ".ts", ".mts", ".cts":
		grammars = TypeScript.facts().grammars[:1]
	}
	var best *syntax.Tree
	var failure error
	for _, grammar := range grammars {
		tree, err := grammar.Parse(content)
		switch {
		case err != nil:
			failure = err
		case !tree.Root().Damaged:
			return tree, nil
		case best == nil || ErrorSize(tree) < ErrorSize(best):
			best = tree
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, nil
}

// ErrorSize measures how much of a tree did not parse.
func ErrorSize(tree *syntax.Tree) int {
	size := 0
	for i := range tree.Nodes {
		if n := &tree.Nodes[i]; n.Is(syntax.Error) {
			size += n.End - n.Start + 1
		}
	}
	return size
}

// FirstError returns the first error within a damaged node.
func FirstError(n *syntax.Node) *syntax.Node {
	for !n.Is(syntax.Error) {
		n = n.Children[slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return c.Damaged })]
	}
	return n
}

var scriptBlock = lazy.Regexp(`(?s)<!--.*?-->|<script(?:\s(?:[^>"']|"[^"]*"|'[^']*')*)?>(.*?)</script\s*>`)

// scripts blanks all of a Vue file but its script blocks, so that offsets and lines stay as they are.
func scripts(content []byte) []byte {
	code := bytes.Repeat([]byte(" "), len(content))
	for i, b := range content {
		if b == '\n' {
			code[i] = b
		}
	}
	for _, m := range scriptBlock().FindAllSubmatchIndex(content, -1) {
		if m[2] >= 0 {
			copy(code[m[2]:], content[m[2]:m[3]])
		}
	}
	return code
}
