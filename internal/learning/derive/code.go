package derive

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

type node = syntax.Node

// A code is one side of an edit, parsed. A snippet stands in a frame that is no part of it.
type code struct {
	*syntax.Tree
	language lang.Language
	lines    lang.Lines
	offset   int // the lines of the frame above it
	from, to int // where it lies in the tree's text
}

// parse reads a whole file, a snippet or lines cut from a file. It returns nil if none of those parses.
func parse(language lang.Language, text string, whole bool) *code {
	var completed lang.Completed
	var err error
	if whole {
		completed = lang.Completed{Text: text, Line: 1}
	} else if completed, err = language.Complete(lang.Fragment{Code: text}); err != nil {
		completed, err = language.Complete(lang.Fragment{Code: text, Cut: true})
	}
	if err != nil {
		return nil
	}
	c := &code{language: language, offset: completed.Line - 1, lines: lang.LinesOf([]byte(completed.Text))}
	if language == lang.Go {
		c.Tree, err = goTree([]byte(completed.Text))
	} else {
		c.Tree, err = language.ParseTree("", []byte(completed.Text))
	}
	if err != nil {
		return nil
	}
	c.from, c.to = c.lineStart(1), c.lineStart(strings.Count(ended(text), "\n")+1)
	return c
}

// lineStart returns the offset of one of the text's own lines.
func (c *code) lineStart(number int) int {
	if i := c.offset + number - 1; i < len(c.lines) {
		return c.lines[i]
	}
	return len(c.Content)
}

// owns reports whether a node is the text's own, and not its frame.
func (c *code) owns(n *node) bool {
	return n != nil && n.Parent != nil && n.Start >= c.from && n.End <= c.to
}

// statements returns the innermost statements that the lines from first to last begin or lie in.
func (c *code) statements(first, last int) []*node {
	from, to := c.lineStart(first), c.lineStart(last+1)
	var found []*node
	var visit func(n *node)
	visit = func(n *node) {
		switch {
		case n.End <= from || n.Start >= to || n.Is(syntax.Comment):
		case n.Named && !n.Is(syntax.Block) && c.owns(n) && n.Start >= from:
			found = append(found, n)
		case isLeaf(n):
			if s := statementOf(n); !n.Is(syntax.Bracket) && c.owns(s) {
				found = append(found, s)
			}
		default:
			for _, child := range n.Children {
				visit(child)
			}
		}
	}
	visit(c.Root())
	var statements []*node
	for _, n := range found {
		if s := statementOf(n); c.owns(s) {
			n = s
		}
		if !slices.ContainsFunc(statements, func(s *node) bool { return within(n, s) }) {
			statements = append(statements, n)
		}
	}
	return statements
}

// statementOf returns the statement, member or declaration that a node is a part of.
func statementOf(n *node) *node {
	for n.Parent != nil && !holdsStatements(n.Parent) && (!isGoCase(n.Parent) || !strings.HasSuffix(n.Kind, "Stmt")) {
		n = n.Parent
	}
	return n
}

func holdsStatements(n *node) bool { return n.Is(syntax.Block) || n.Parent == nil }

func isGoCase(n *node) bool { return n.Kind == "CaseClause" || n.Kind == "CommClause" }

// isLeaf reports whether a node is one token. A string is, whatever it holds.
func isLeaf(n *node) bool { return len(n.Children) == 0 || n.Is(syntax.String|syntax.Literal) }

func within(n, outer *node) bool { return outer.Index <= n.Index && n.Index < outer.After }

// leavesOf returns the tokens of a node, without comments.
func leavesOf(n *node) []*node {
	switch {
	case n == nil || n.Is(syntax.Comment) || n.Start == n.End:
		return nil
	case isLeaf(n):
		return []*node{n}
	}
	var leaves []*node
	for _, child := range n.Children {
		leaves = append(leaves, leavesOf(child)...)
	}
	return leaves
}

// childrenOf returns a node's children without comments, and without the separators that come and go with them.
func childrenOf(n *node) []*node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *node) bool { return child.Is(syntax.Comment) || isSeparator(child) })
}

func isSeparator(n *node) bool {
	return !n.Named && (n.Kind == "," || n.Kind == ";") || n.Start == n.End
}

// common returns the innermost node that holds all of some nodes.
func common(nodes []*node) *node {
	above := nodes[0]
	for !all(nodes, func(n *node) bool { return within(n, above) }) {
		above = above.Parent
	}
	return above
}

// isAccess reports whether a node looks a name up in something: a.b, a::b or a->b. In Java and Ruby, a call of a method is one too.
func isAccess(n *node) bool {
	return n != nil && len(n.Children) >= 3 && has(". :: -> ?. &. optional_chain", n.Children[1].Kind)
}

// argumentsOf returns the arguments of a call, or nil if the node is no call.
func argumentsOf(n *node) *node {
	if n == nil {
		return nil
	}
	i := slices.IndexFunc(n.Children, func(child *node) bool { return has("arguments argument_list token_tree elements", child.Kind) })
	if i < 1 || n.Is(syntax.Class) {
		return nil
	}
	return n.Children[i]
}

// calleeOf returns the name that a call calls, and the names before it: [os path join].
func calleeOf(call *node) []*node {
	arguments := argumentsOf(call)
	var names []*node
	var visit func(n *node)
	visit = func(n *node) {
		switch {
		case n == arguments || arguments == nil || n.Start >= arguments.Start || n.Is(syntax.List):
		case isLeaf(n) && n.Named && !n.Is(syntax.String|syntax.Literal|syntax.Comment):
			names = append(names, n)
		case n != call && argumentsOf(n) != nil, n != call && !isAccess(n) && !isLeaf(n) && !strings.Contains(n.Kind, "type"):
			names = nil // What it is called on is more than a name.
		default:
			for _, child := range n.Children {
				visit(child)
			}
		}
	}
	visit(call)
	return names
}

// callOf returns the call that a name is the callee of, or a qualifier of that callee.
func callOf(name *node) *node {
	for n := name.Parent; n != nil && !holdsStatements(n); n = n.Parent {
		if argumentsOf(n) != nil {
			if slices.Contains(calleeOf(n), name) {
				return n
			}
			break
		}
	}
	return nil
}

// declaredName returns the name of a function that a node declares, or nil.
func declaredName(n *node) *node {
	if !n.Is(syntax.Function) {
		return nil
	}
	if i := slices.IndexFunc(n.Children, func(child *node) bool { return child.Field == "name" || child.Kind == "Ident" }); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// isVariable reports whether a token is a name that an author is free to choose: not what is called, a member or a type.
func isVariable(n *node) bool {
	if !n.Is(syntax.Name) || n.Is(syntax.Member) || strings.Contains(n.Kind, "type") || n.Above(syntax.Import|syntax.Decorator) != nil {
		return false
	}
	return callOf(n) == nil && !isAccess(n.Parent)
}
