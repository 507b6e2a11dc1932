package match

import (
	"cmp"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// This file holds what may differ between a pattern and the code that it matches.

// skip goes past a node that a pattern need not spell.
func (a *attempt) skip(i int, n *syntax.Node, got extent) bool {
	around := a.key == "inside" || a.key == "not_inside"
	switch {
	case n.Kind == ";" && (n.After == n.Parent.After || n.Parent.Is(syntax.Block)):
	case n.Kind == "," && a.endsList(n):
	case n.Is(syntax.Bracket) && (n.Is(syntax.Optional) || n.Parent.Is(syntax.Paren) && isSpare(n.Parent, got.root)):
		got = got.with(n.Index, n.After)
	case n.Is(syntax.Optional | syntax.Decorator), around && n.Is(syntax.Signature|syntax.Clause):
		got.skipped = got.to > 0
	case i == len(a.tokens) && isBody(n):
		if around {
			got = got.with(n.Index, n.After)
		}
	default:
		return false
	}
	return a.step(i, n.After, got)
}

// isBody reports whether a node is the braces of a declaration, which a pattern that ends with the signature leaves open.
// A method with no keyword or type does not count, for its signature is spelled like a call.
func isBody(n *syntax.Node) bool {
	if n.Field != "body" {
		return false
	}
	name := cmp.Or(n.Parent.Child("name"), n.Parent.Child("declarator"))
	call := n.Parent.Kind == "method_definition" || n.Parent.Is(syntax.Function) && name != nil && (name.Previous() == nil || name.Previous().Kind == "modifiers")
	return n.Parent.Is(syntax.Function|syntax.Class) && name != nil && !call && len(n.Children) > 0 && n.Children[0].Kind == "{"
}

func (a *attempt) endsList(comma *syntax.Node) bool {
	next := comma.After
	for next < comma.Parent.After && a.nodes[next].Is(syntax.Comment) {
		next = a.nodes[next].After
	}
	// In Python, (x,) is a tuple and (x) is not.
	single := comma.Parent.Kind == "tuple" && len(comma.Parent.Parts()) == 1
	return !single && (next == comma.Parent.After || a.nodes[next].Is(syntax.Bracket) && a.nodes[next].After == comma.Parent.After)
}

// isSpare reports whether parentheses within a match change nothing. Those that open it are left to the node inside them.
func isSpare(paren, root *syntax.Node) bool {
	parts := paren.Parts()
	if paren == root || len(parts) != 1 {
		return false
	}
	parent := paren.Parent
	operand := parent.Is(syntax.Operator) && !strings.Contains(parent.Kind, "assignment") || parent.Start == paren.Start && !parent.Is(syntax.List)
	return !operand || !parts[0].Is(syntax.Operator)
}

// chainsGlobal lets console.log() match console?.log() and console.log?.(), and returns the token that follows the "?.".
// After any other name the difference may be what the rule is about.
func (a *attempt) chainsGlobal(i int) (next int, ok bool) {
	if a.tokens[i].is(".") {
		return i + 1, at(a.tokens, i-1).known
	}
	return i, a.tokens[i].is("(") && (at(a.tokens, i-1).known || at(a.tokens, i-2).is(".") && at(a.tokens, i-3).known)
}

// omit goes past tokens that the code need not have.
func (a *attempt) omit(i, index int, got extent) bool {
	t, next := a.tokens[i], at(a.tokens, i+1)
	if t.isHole() || got.to == 0 {
		return false
	}
	if n := leadIn(a.tokens, i); n > 0 {
		return a.bind(a.tokens[i+n].text, bound{}, func() bool { return a.step(i+n+1, index, got) })
	}
	switch t.text {
	case ";":
		return a.ends(got, isStatement) && a.step(i+1, index, got)
	case ",":
		return next.is(") ] }") && index < a.limit && !a.nodes[index].Parent.Is(syntax.Paren) && a.step(i+1, index, got)
	case "(":
		return a.language == lang.Ruby && a.omitRubyParentheses(i, index, got)
	case ")":
		return a.language == lang.Ruby && a.ends(got, isBareList) && a.step(i+1, index, got)
	}
	return false
}

// omitRubyParentheses lets "puts($x)" match "puts x", and "exit($*_)" match "exit".
func (a *attempt) omitRubyParentheses(i, index int, got extent) bool {
	next := at(a.tokens, i+1)
	switch {
	case index < a.limit && isArguments(&a.nodes[index]):
		return isBareList(&a.nodes[index]) && a.step(i+1, index, got)
	case !a.nodes[got.to-1].Is(syntax.Name) || a.nodes[got.to-1].Is(syntax.Binds):
		return false
	case next.is(")"):
		return a.step(i+2, index, got)
	}
	return next.kind == run && at(a.tokens, i+2).is(")") && a.bind(next.text, bound{}, func() bool { return a.step(i+3, index, got) })
}

func isArguments(n *syntax.Node) bool {
	return n.Kind == "argument_list" || n.Kind == "method_parameters"
}

func isBareList(n *syntax.Node) bool {
	return isArguments(n) && len(n.Children) > 0 && n.Children[0].Kind != "("
}

func isStatement(n *syntax.Node) bool {
	return n.Named && n.Parent.Is(syntax.Block) || strings.HasSuffix(n.Kind, "_statement")
}

// ends reports whether what was taken last is the end of a node of some kind.
func (a *attempt) ends(got extent, is func(*syntax.Node) bool) bool {
	for n := &a.nodes[got.to-1]; n != nil; n = n.Parent {
		for i := got.to; i < n.After; i = a.nodes[i].After {
			if !a.isBlank(&a.nodes[i]) {
				return false
			}
		}
		if is(n) {
			return true
		}
	}
	return false
}
