package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// An sgTree describes a pattern in a language other than Go, node by node. Like lore's
// matcher it goes by a node's children and not by its kind, and passes over what a pattern may leave out.
type sgTree struct {
	*sgTranslator
	language  lang.Language
	grammar   *syntax.Grammar
	imports   map[string]string
	kindNames []string // those of the grammar

	key string // of the pattern at hand
}

// alike lists the kinds of node that can be spelled the same way. ast-grep needs the kinds at which a rule starts.
var alike = []string{
	"identifier type_identifier shorthand_property_identifier shorthand_property_identifier_pattern constant namespace_identifier",
	"for_statement for_in_statement enhanced_for_statement for_range_loop",
	"member_expression nested_type_identifier nested_identifier field_access scoped_identifier scoped_type_identifier attribute dotted_name",
	"function_declaration function_expression", "class_declaration class", "method_declaration constructor_declaration",
	"assignment_expression variable_declarator public_field_definition enum_assignment init_declarator jsx_attribute element_value_pair",
	"keyword_argument default_parameter", "list list_comprehension", "dictionary set dictionary_comprehension set_comprehension",
	"local_variable_declaration field_declaration constant_declaration declaration", "string template_string",
	"subscript generic_type", "block do_block", "try_statement try_with_resources_statement",
}

func alikeKinds(kind string) []string {
	for _, group := range alike {
		if kinds := strings.Fields(group); slices.Contains(kinds, kind) {
			return kinds
		}
	}
	return []string{kind}
}

// root describes the node at which a match starts.
func (t *sgTree) root(outline *pattern.Node) *sgRule {
	items := outline.Children
	if items[0].Kind == "hole" && len(items) == 1 { // a use of a hole that is already bound
		return and(t.node(items[0]), not(t.member()))
	}
	if word := onlyKeyword(outline); word != "" {
		return t.keywordRoot(word)
	}
	kinds := alikeKinds(outline.Text)
	if len(items) == 1 && dottedPath(items[0]) != nil {
		kinds = append(kinds, "identifier", "type_identifier")
	}
	if t.language == lang.Ruby && outline.Text == "call" {
		kinds = append(kinds, "identifier")
	}
	start := and(t.kinds(kinds...), not(and(t.role("name", syntax.Name), t.member())))
	if t.language == lang.Ruby && items[0].Kind == "node" { // The name in "puts x" is no call of its own.
		start = and(start, not(inside(&sgRule{Field: "method"}, is("call"))))
	}
	if len(items) > 1 {
		start = inside(t.role("block", syntax.Block))
		if items[0].Kind == "node" {
			start = and(t.kinds(kinds...), start)
		}
	}
	return inOrder(start, t.siblings(items, nil))
}

// onlyKeyword returns the word of a pattern such as "raise", which matches that keyword wherever it stands.
func onlyKeyword(outline *pattern.Node) string {
	n := outline
	for len(n.Children) == 1 && n.Kind != "string" {
		n = n.Children[0]
	}
	if n.Kind == "token" && strings.TrimSuffix(outline.Text, "_statement") == n.Text {
		return n.Text
	}
	return ""
}

// keywordRoot finds a keyword by its statement where it can, since a rule of ast-grep's must start at a named node.
func (t *sgTree) keywordRoot(word string) *sgRule {
	switch {
	case slices.Contains(t.kindNames, word+"_statement"):
		return and(is(word+"_statement"), has(keyword(word)))
	case slices.Contains(t.kindNames, word):
		return is(word)
	case t.key == "pattern":
		return t.refuse("it is only the keyword %s, at which no rule of ast-grep's can start", word)
	}
	return keyword(word)
}

func (t *sgTree) node(n *pattern.Node) *sgRule {
	switch n.Kind {
	case "hole":
		fits := t.util("node", func() *sgRule {
			return and(metavar("$_"), not(or(t.role("no-node", syntax.List|syntax.Spread), t.leftOut())))
		})
		return and(fits, t.sgTranslator.node(n))
	case "body":
		return and(inside(&sgRule{Field: "body"}, metavar("$_")), &sgRule{Regex: `^\{`})
	case "string":
		return t.quoted(n)
	case "name":
		return t.name(n)
	case "token":
		return &sgRule{Regex: rustRegexp(strings.ReplaceAll(exactly(n.Text), " ", `\s+`))}
	}
	if n.Text == "token_tree" && slices.ContainsFunc(n.Children, func(item *pattern.Node) bool { return item.Kind == "hole" }) {
		return t.refuse("an argument of a macro is several nodes to ast-grep, so only $*_ can stand there")
	}
	choices := []*sgRule{t.parent(n.Children)}
	choices = append(choices, t.imported(n)...)
	if t.endsBeforeBody(n) {
		choices = append(choices, t.parent(append(slices.Clone(n.Children), &pattern.Node{Kind: "body"})))
	}
	switch last := n.Children[len(n.Children)-1]; {
	case t.language == lang.Python && n.Text == "argument_list" && len(n.Children) == 3 && n.Children[1].Kind == "hole" && t.sgTranslator.node(n.Children[1]) == nil:
		choices = append(choices, is("generator_expression")) // f(x for x in xs) has one argument.
	case t.language == lang.Ruby && n.Text == "call" && last.Text == "argument_list" && onlyRuns(t.spelled(last.Children)):
		bare := *n
		bare.Children = n.Children[:len(n.Children)-1]
		choices = append(choices, t.node(&bare))
	case len(n.Children) == 1 && n.Text == "call":
		return t.node(last) // Ruby's call with no arguments is only a name.
	}
	return or(choices...)
}

// endsBeforeBody reports whether a pattern is only the signature of a declaration, and so matches whatever braces follow.
func (t *sgTree) endsBeforeBody(n *pattern.Node) bool {
	last := n.Children[len(n.Children)-1]
	hasBody := isRun(last) || len(last.Children) > 0 && last.Children[0].Text == "{"
	declares := slices.ContainsFunc(slices.Concat(t.grammar.Entries(syntax.Function), t.grammar.Entries(syntax.Class)), func(e syntax.Entry) bool { return e.Kind == n.Text })
	// With no keyword or type before its name, a signature is spelled like a call.
	return declares && !hasBody && n.Text != "method_definition" && n.Text != "constructor_declaration"
}

// parent holds for a node whose children fit the items.
func (t *sgTree) parent(items []*pattern.Node) *sgRule {
	var choices []*sgRule
	for _, variant := range withoutLeadIns(items) {
		choice := t.exactParent(t.spelled(variant))
		if choice == nil {
			return nil
		}
		choices = append(choices, choice)
	}
	return or(choices...)
}

// withoutLeadIns returns the items, and then each way to leave out a run together with the word that only leads in to it, as in "-> $*_".
func withoutLeadIns(items []*pattern.Node) [][]*pattern.Node {
	leads := func(pair []*pattern.Node) bool {
		return len(pair) == 2 && pair[0].Kind == "token" && slices.Contains(strings.Fields("-> : else throws extends implements as"), pair[0].Text) &&
			(isRun(pair[1]) || pair[1].Text != "block" && onlyRuns(pair[1].Children))
	}
	for i, n := range items {
		end := i + 1
		if leads(items[i:min(i+2, len(items))]) {
			end++
		} else if !leads(n.Children) {
			continue
		}
		var variants [][]*pattern.Node
		for _, rest := range withoutLeadIns(items[end:]) {
			variants = append(variants, slices.Concat(items[:end], rest), slices.Concat(items[:i], rest))
		}
		return variants
	}
	return [][]*pattern.Node{items}
}

func (t *sgTree) exactParent(items []*pattern.Node) *sgRule {
	first := t.util("first"+t.suffix(), func() *sgRule { return not(&sgRule{Follows: and(toEnd(), t.part())}) })
	last := t.util("last"+t.suffix(), func() *sgRule { return not(&sgRule{Precedes: and(toEnd(), t.part())}) })
	chain := t.siblings(items, last)
	switch {
	case len(items) == 0:
		return not(has(t.part()))
	case chain == nil:
		return nil
	case isRun(items[0]):
		return has(chain)
	}
	return has(inOrder(chain, first))
}

// spelled drops the items that neither side need have.
func (t *sgTree) spelled(items []*pattern.Node) []*pattern.Node {
	var kept []*pattern.Node
	for _, n := range items {
		switch {
		case n.Kind == "token" && slices.Contains(t.separators(), n.Text):
		case t.mayBeAbsent(n):
			kept = append(kept, n.Children...)
		default:
			kept = append(kept, n)
		}
	}
	return kept
}

// mayBeAbsent reports whether an item is a list of only a run, for which code has no node when the run is empty.
func (t *sgTree) mayBeAbsent(n *pattern.Node) bool {
	if n.Kind != "node" || !onlyRuns(n.Children) || n.Text == "argument_list" || t.language == lang.Python && n.Text == "block" {
		return false
	}
	return slices.Contains(t.grammar.Entries(syntax.List), syntax.Entry{Kind: n.Text})
}

func (t *sgTree) separators() []string {
	if t.language == lang.Ruby {
		return []string{",", ";", ")", "]", "}", "(", "{", "do", "end", "then"}
	}
	return []string{",", ";", ")", "]", "}"}
}

// siblings holds for the node that fits the first item other than a run, if those after it fit the rest. last is asked of the last item.
func (t *sgTree) siblings(items []*pattern.Node, last *sgRule) *sgRule {
	if len(items) == 0 {
		return nil
	}
	if isRun(items[0]) {
		if t.recurs(items[0]) {
			return t.refuse("$*%s recurs, and ast-grep cannot compare two runs", items[0].Text)
		}
		return t.siblings(items[1:], last)
	}
	head, rest := t.node(items[0]), t.siblings(items[1:], last)
	if head == nil { // It holds only runs.
		head = t.kinds(alikeKinds(items[0].Text)...)
	}
	switch {
	case len(items) == 1:
		return and(head, last)
	case rest == nil:
		return head
	case isRun(items[1]):
		return and(head, &sgRule{Precedes: and(toEnd(), rest)})
	}
	return and(head, &sgRule{Precedes: and(&sgRule{StopBy: &sgStop{t.part()}}, rest)})
}

// around reports whether the pattern at hand is one that may also leave out a return type or an else.
func (t *sgTree) around() bool { return t.key == "inside" || t.key == "not_inside" }

func (t *sgTree) suffix() string {
	if t.around() {
		return "-around"
	}
	return ""
}

// part holds for a child that a pattern must spell.
func (t *sgTree) part() *sgRule {
	return t.util("part"+t.suffix(), func() *sgRule {
		if t.around() {
			return not(or(t.leftOut(), t.role("signature-or-clause", syntax.Signature|syntax.Clause)))
		}
		return not(t.leftOut())
	})
}

func (t *sgTree) leftOut() *sgRule {
	return t.util("left-out", func() *sgRule {
		choices := []*sgRule{keyword(t.separators()...), t.role("optional", syntax.Comment|syntax.Optional|syntax.Decorator), {Regex: `^\s*$`}}
		for _, e := range t.grammar.Entries(syntax.Optional) {
			if e == (syntax.Entry{Parent: e.Parent}) { // a list of nothing but modifiers
				choices = append(choices, is(e.Parent))
			}
		}
		return or(choices...)
	})
}

// quoted holds for a string with the same text between any quotes.
func (t *sgTree) quoted(n *pattern.Node) *sgRule {
	var inside strings.Builder
	for _, part := range n.Children {
		switch {
		case part.Kind == "token":
			inside.WriteString(strings.NewReplacer(`"`, `\\?"`, `'`, `\\?'`).Replace(regexp.QuoteMeta(part.Text)))
		case t.sgTranslator.node(part) != nil:
			return t.refuse("$%s is a part of a string, which ast-grep can neither test nor compare", part.Text)
		default:
			inside.WriteString(`(?s:.*)`)
		}
	}
	const quote = "(?:\"\"\"|'''|[\"'`])"
	return and(t.role("string", syntax.String), &sgRule{Regex: rustRegexp("^(?i:u?" + n.Text + ")#*" + quote + inside.String() + quote + "#*$")})
}

// role holds for the nodes that have any of some roles in lore's own table of the grammar.
func (t *sgTree) role(name string, roles syntax.Role) *sgRule {
	return t.util(name, func() *sgRule {
		var choices []*sgRule
		for _, e := range t.grammar.Entries(roles) {
			var own, place *sgRule
			switch {
			case e.Kind != "":
				own = is(e.Kind)
			case e.Token != "":
				own = keyword(e.Token)
			}
			if e.Parent != "" {
				place = inside(&sgRule{Field: e.Field}, is(e.Parent))
			}
			choices = append(choices, and(own, place))
		}
		return t.any(choices)
	})
}

// kinds holds for a node of any of those kinds that the grammar has.
func (t *sgTree) kinds(names ...string) *sgRule {
	var choices []*sgRule
	for _, name := range names {
		if slices.Contains(t.kindNames, name) {
			choices = append(choices, is(name))
		}
	}
	return t.any(choices)
}

// any is or, with a kind for none of them, since ast-grep wants one.
func (t *sgTree) any(choices []*sgRule) *sgRule {
	if len(choices) == 0 {
		return &sgRule{Kind: "identifier", Not: is("identifier")}
	}
	return or(choices...)
}

// keyword holds for a keyword or punctuation, and not for a name that is spelled like one.
func keyword(texts ...string) *sgRule { return and(text(texts...), not(metavar("$_"))) }
