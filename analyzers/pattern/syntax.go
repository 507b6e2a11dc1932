package pattern

import "slices"

// A Node is a part of a compiled pattern, for those who translate it into another tool's terms.
type Node struct {
	// Kind is one of the following. Its children are listed after it; those
	// marked ? or in the plural are each a list.
	//
	//	hole, run, ident, literal, empty    none
	//	list                                any number
	//	paren, spread, unary, incdec        x
	//	selector, label                     x and name; name and statement
	//	index, call, composite              x and indices; function and arguments; type? and elements
	//	slice, assert                       x, low?, high? and max?; x and type?
	//	binary, keyvalue, map, send         the two sides
	//	ellipsis, array, chan               element?; length? and element; element
	//	funclit, functype                   type and body; parameters and results
	//	struct, interface, block, decl      fields; methods; statements; specs
	//	field                               names, type and tag?
	//	assign, keyword                     left sides and right sides; operands
	//	if, for, switch                     header parts, body and, for if, else?
	//	range, case                         variables and x; values and statements
	//	valuespec, typespec, import         names, type? and values; name, parameters and type; name? and path
	//	func                                receiver?, name, type parameters, parameters, results and body?
	Kind     string
	Text     string // a name, a literal, an operator or a keyword
	Children []*Node

	Offset    int      // of a hole or an identifier, in the text of the pattern
	Builtin   bool     // an identifier that means the predeclared one
	Qualifier bool     // the x of x.Name
	Paths     []string // the packages that a qualifier may mean; none if it goes by name alone
}

// Syntax returns a copy of one of the rule's patterns. A run of statements is a list.
func (r *Rule) Syntax(pattern int) *Node { return syntaxOf(r.forms[pattern].pattern) }

// RelatedSyntax returns a copy of the patterns of one of the rule's relations, or nil if it has none of that key.
func (r *Rule) RelatedSyntax(key string) []*Node {
	var nodes []*Node
	for _, relation := range r.relations {
		if relation.key == key {
			nodes = append(nodes, mapped(relation.patterns, syntaxOf)...)
		}
	}
	return nodes
}

func syntaxOf(t *tree) *Node {
	names := [kindCount]string{
		holeKind: "hole", runKind: "run", listKind: "list", emptyKind: "empty", identKind: "ident", literalKind: "literal",
		parenKind: "paren", selectorKind: "selector", indexKind: "index", sliceKind: "slice", assertKind: "assert",
		callKind: "call", spreadKind: "spread", unaryKind: "unary", binaryKind: "binary", keyValueKind: "keyvalue",
		compositeKind: "composite", funcLitKind: "funclit", ellipsisKind: "ellipsis", arrayKind: "array", mapKind: "map",
		chanKind: "chan", funcTypeKind: "functype", structKind: "struct", interfaceKind: "interface", fieldKind: "field",
		assignKind: "assign", incDecKind: "incdec", sendKind: "send", keywordKind: "keyword", labelKind: "label",
		blockKind: "block", ifKind: "if", forKind: "for", rangeKind: "range", switchKind: "switch", caseKind: "case",
		declKind: "decl", valueSpecKind: "valuespec", typeSpecKind: "typespec", importKind: "import", funcKind: "func",
	}
	n := &Node{Kind: names[t.kind], Text: t.text, Offset: t.offset, Builtin: t.builtin, Qualifier: t.pkg != nil}
	if t.pkg != nil {
		n.Paths = slices.Clone(t.pkg.paths)
	}
	for _, kid := range t.children() {
		n.Children = append(n.Children, syntaxOf(kid))
	}
	return n
}
