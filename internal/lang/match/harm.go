package match

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// This file holds the ways in which a fix can parse and still break the code.

// recounted returns the holes that a fix has more or less often than its pattern.
func recounted(pattern, fix string) []string {
	counts := map[string]int{}
	for _, written := range holeSyntax().FindAllString(pattern, -1) {
		counts[strings.TrimLeft(written, "$*")]++
	}
	for _, written := range holeSyntax().FindAllString(fix, -1) {
		counts[strings.TrimLeft(written, "$*")]--
	}
	var names []string
	for name, count := range counts {
		if count != 0 {
			names = append(names, name)
		}
	}
	return names
}

// changesEffects reports whether a fix repeats or drops code that may have a side effect.
func (s *search) changesEffects(t *template, got extent, used []bound) bool {
	changed := func(b bound) bool { return slices.Contains(t.recounted, b.name) && s.hasEffect(b) }
	dropped := func(b bound) bool {
		kept := slices.ContainsFunc(used, func(u bound) bool { return u.from < b.to && b.from < u.to })
		return got.from <= b.from && b.to <= got.to && !kept && s.hasEffect(b)
	}
	return slices.ContainsFunc(s.bound, changed) || slices.ContainsFunc(s.unnamed, dropped)
}

func (s *search) hasEffect(b bound) bool {
	for i := b.from; i < b.to; i++ {
		n := &s.nodes[i]
		switch n.Kind {
		case "call", "call_expression", "method_invocation", "macro_invocation", "token_tree", "new_expression", "object_creation_expression",
			"update_expression", "named_expression", "await", "yield", "delete", "try_expression":
			return true
		}
		if strings.Contains(n.Kind, "assignment") {
			return true
		}
		if n.Is(syntax.Function) {
			i = n.After - 1
		}
	}
	return false
}

// joinsStatements reports whether a fix runs into the statement before or after it, as "+a" does after a line with no semicolon.
func (s *search) joinsStatements(language lang.Language, root *syntax.Node, start, end int, text string) bool {
	if language != lang.JavaScript && language != lang.TypeScript && language != lang.Ruby {
		return false
	}
	first := root
	for first.Parent != nil && !first.Parent.Is(syntax.Block) {
		first = first.Parent
	}
	statements := first.Parent.Parts()
	i := slices.Index(statements, first)
	j := slices.IndexFunc(statements, func(n *syntax.Node) bool { return n.End >= end })
	if i < 0 || j < i {
		return false
	}
	last := statements[j]
	old, fixed := s.code[first.Start:last.End], s.code[first.Start:start]+text+s.code[end:last.End]
	if i > 0 && start == first.Start && !strings.HasPrefix(text, old[:1]) {
		before, gap := s.file.Tree.Text(statements[i-1]), s.code[statements[i-1].End:start]
		if !areApart(language, before, gap, fixed) && areApart(language, before, gap, old) {
			return true
		}
	}
	if j+1 < len(statements) && end == last.End {
		gap, after := s.code[end:statements[j+1].Start], s.file.Tree.Text(statements[j+1])
		// A statement that begins with a word continues nothing.
		return (!isWordRune(rune(s.code[statements[j+1].Start])) || !strings.Contains(gap, "\n")) && !areApart(language, fixed, gap, after) && areApart(language, old, gap, after)
	}
	return false
}

// areApart reports whether two pieces of code with a gap between them are read as different statements.
func areApart(language lang.Language, first, gap, second string) bool {
	if strings.HasSuffix(first, ";") {
		return true
	}
	for _, frame := range language.Frames() {
		tree, err := language.ParseTree("", []byte(frame.Before+first+gap+second+frame.After+"\n"))
		if err == nil && !tree.Root().Damaged {
			end := len(frame.Before + first)
			return tree.Covering(end-1, end+len(gap)+1).Is(syntax.Block)
		}
	}
	return false
}

// lacksParentheses reports whether JavaScript refuses an operand as it stands, though the grammar takes it: -a ** b, and a || b ?? c.
func lacksParentheses(operand *syntax.Node) bool {
	operator := func(n *syntax.Node) string {
		if sign := n.Child("operator"); sign != nil && n.Kind == "binary_expression" {
			return sign.Kind
		}
		return ""
	}
	unary := func(n *syntax.Node) bool {
		return n != nil && (n.Kind == "unary_expression" || n.Kind == "await_expression" || n.Kind == "type_assertion")
	}
	inner, outer := operator(operand), operator(operand.Parent)
	return outer == "**" && operand.Field == "left" && unary(operand) || inner == "**" && unary(operand.Parent) ||
		slices.Contains([]string{"??||", "??&&", "||??", "&&??"}, inner+outer)
}

// opensBlock reports whether JavaScript would read an object as a block, as it does at the start of a statement or of an arrow's body.
func opensBlock(language lang.Language, root *syntax.Node, text string) bool {
	if language != lang.JavaScript && language != lang.TypeScript || !strings.HasPrefix(text, "{") || !strings.HasSuffix(root.Kind, "_expression") {
		return false
	}
	n := root
	for n.Parent.Start == root.Start && strings.HasSuffix(n.Parent.Kind, "_expression") {
		n = n.Parent
	}
	// In place of a whole statement, a block may be what is meant.
	return n.Field == "body" && n.Parent.Kind == "arrow_function" || n != root && n.Parent.Kind == "expression_statement"
}

// isInDefine reports whether a node is in the body of a C macro, where a fix cannot know what the names stand for.
func isInDefine(n *syntax.Node) bool {
	for n != nil && n.Kind != "preproc_arg" {
		n = n.Parent
	}
	return n != nil
}
