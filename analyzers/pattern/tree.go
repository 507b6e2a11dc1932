package pattern

import (
	"go/ast"
	"go/token"
	"strconv"
)

// A tree is Go syntax in a uniform shape: a pattern, a fix, or the code that
// they meet. Each kind has a fixed number of children, and whatever Go lets one
// repeat or leave out is a list, so that $*xs fits all such places alike.
type tree struct {
	kind kind
	text string // a name, a literal, an operator or a keyword
	kids []*tree

	// Code is converted only as far as a match looks into it.
	src      ast.Node
	unopened bool

	builtin bool       // an identifier that means the predeclared one
	pkg     *qualifier // set on the x of x.Name
	offset  int        // of a hole or an identifier, in the text of a pattern

	// Of an example that is being generalised:
	role    role
	focused bool // it is on a line that the edit was about
}

type kind uint8

// The comments list each kind's children.
const (
	otherKind     kind = iota // syntax that does not parse, and nodes that no pattern stands for
	holeKind                  // $x
	runKind                   // $*xs
	listKind                  // any number
	emptyKind                 // a gap in the header of a for or a switch
	identKind                 // none
	literalKind               // none
	parenKind                 // x
	selectorKind              // x, name
	indexKind                 // x, indices
	sliceKind                 // x, low?, high?, max?
	assertKind                // x, type?
	callKind                  // function, arguments
	spreadKind                // x, as in f(x...)
	unaryKind                 // x
	binaryKind                // x, y
	keyValueKind              // key, value
	compositeKind             // type?, elements
	funcLitKind               // type, body
	ellipsisKind              // element type?
	arrayKind                 // length?, element type
	mapKind                   // key, value
	chanKind                  // element type
	funcTypeKind              // parameters, results
	structKind                // fields
	interfaceKind             // methods
	fieldKind                 // names, type, tag?
	assignKind                // left sides, right sides
	incDecKind                // x
	sendKind                  // channel, value
	keywordKind               // operands of return, go, defer, break and the like
	labelKind                 // name, statement
	blockKind                 // statements
	ifKind                    // header, body, else?
	forKind                   // header, body
	rangeKind                 // variables, x
	switchKind                // header, body; select too
	caseKind                  // values, statements
	declKind                  // specs
	valueSpecKind             // names, type?, values
	typeSpecKind              // name, type parameters, type
	importKind                // name?, path
	funcKind                  // receiver?, name, type parameters, parameters, results, body?
	verbatimKind              // code that a fix copies; its child, if any, says how tightly it binds
	kindCount
)

// convert wraps a node. A statement that is only an expression or a
// declaration is that, and so is a field that is only a type.
func convert(node ast.Node) *tree {
	node = unwrap(node)
	k, text := head(node)
	return &tree{kind: k, text: text, src: node, unopened: true}
}

func unwrap(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.ExprStmt:
		return n.X
	case *ast.DeclStmt:
		return n.Decl
	case *ast.Field:
		if len(n.Names) == 0 && n.Tag == nil {
			return n.Type
		}
	}
	return node
}

func (t *tree) children() []*tree {
	if t.unopened {
		t.kids, t.unopened = childrenOf(t.src), false
	}
	return t.kids
}

// walk visits t and then, where visit returns true, what is below it.
func (t *tree) walk(visit func(*tree) bool) {
	if visit(t) {
		for _, kid := range t.children() {
			kid.walk(visit)
		}
	}
}

func (t *tree) isHole() bool { return t.kind == holeKind || t.kind == runKind }

// fitsHole is false for what is not a node in its own right, which only a run can take.
func (t *tree) fitsHole() bool {
	return t.kind != spreadKind && t.kind != rangeKind && t.kind != emptyKind
}

func (t *tree) unparen() *tree {
	for t.kind == parenKind {
		t = t.children()[0]
	}
	return t
}

func (t *tree) end() token.Pos {
	if t.kind == spreadKind {
		return t.src.(*ast.CallExpr).Ellipsis + token.Pos(len("..."))
	}
	return t.src.End()
}

func (t *tree) pos() token.Pos {
	if t.kind == spreadKind {
		return t.kids[0].pos()
	}
	return t.src.Pos()
}

// sameHead compares two nodes without their children. Strings are compared by value.
func sameHead(a, b *tree) bool {
	if a.kind != b.kind || a.kind == otherKind {
		return false
	}
	if a.text == b.text || a.kind != literalKind {
		return a.text == b.text
	}
	x, errX := strconv.Unquote(a.text)
	y, errY := strconv.Unquote(b.text)
	return errX == nil && errY == nil && x == y && (a.text[0] == '\'') == (b.text[0] == '\'')
}

// equal reports whether two trees are the same but for parentheses.
func equal(a, b *tree) bool {
	a, b = a.unparen(), b.unparen()
	return sameHead(a, b) && equalLists(a.children(), b.children())
}

func equalLists(a, b []*tree) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !equal(a[i], b[i]) {
			return false
		}
	}
	return true
}

func list(items ...*tree) *tree { return &tree{kind: listKind, kids: items} }
