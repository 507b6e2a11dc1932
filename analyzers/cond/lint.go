package cond

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// choices lists the values of the fields that have few, so that a comparison
// with any other is refused instead of never being true.
var choices = map[string][]string{
	"file.status": {"added", "modified", "renamed", "deleted"},
	"file.mode":   {"644", "755", "link"},
	"commit.kind": {"normal", "merge", "revert", "fixup"},
	"hole.kind": strings.Fields(`ArrayType AssignStmt BasicLit BinaryExpr BlockStmt BranchStmt CallExpr CaseClause
		ChanType CommClause CompositeLit DeclStmt DeferStmt Ellipsis EmptyStmt ExprStmt Field FieldList ForStmt FuncDecl
		FuncLit FuncType GenDecl GoStmt Ident IfStmt ImportSpec IncDecStmt IndexExpr IndexListExpr InterfaceType
		KeyValueExpr LabeledStmt MapType ParenExpr RangeStmt ReturnStmt SelectStmt SelectorExpr SendStmt SliceExpr
		StarExpr StructType SwitchStmt TypeAssertExpr TypeSpec TypeSwitchStmt UnaryExpr ValueSpec`),
}

// A linter walks typed syntax. It notes what is read, and finds mistakes that type-check.
type linter struct {
	holes    []string
	kinds    []string
	reads    map[string]bool
	withPath func(string) string
	err      error
}

func (l *linter) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if !slices.Contains(l.holes, n.Value) && unreserved[n.Value] == nil {
			l.reads[n.Value] = true
		}
	case *ast.MemberNode:
		l.reads[field(n)] = true
		if field(n) == "hole."+property(n) {
			l.wantHole(n.Node)
		}
		if field(n) == "hole.type" {
			l.wantTypes(n)
		}
	case *ast.BinaryNode:
		l.binary(n)
	case *ast.BuiltinNode:
		if n.Name == "string" && !printable(n.Arguments[0].Type()) {
			l.fail(n, "string() takes a number or a string; name a field, or use join")
		}
	case *ast.CallNode:
		name := identifier(n.Callee)
		l.reads[name] = true
		if takesRegexp(name) {
			l.regexp(n.Arguments[1])
		}
		switch name {
		case "read":
			if path, ok := n.Arguments[0].(*ast.StringNode); ok && !fs.ValidPath(path.Value) {
				l.fail(path, "no file has the path %q; write it from the repository's root, without ./ or ..", path.Value)
			}
		case "implements":
			l.wantHole(n.Arguments[0])
			l.wantTypes(n)
		case "glob", "exists":
			if glob, ok := n.Arguments[len(n.Arguments)-1].(*ast.StringNode); ok {
				if err := validGlob(glob.Value); err != nil {
					l.fail(glob, "%v", err)
				}
				member, isMember := n.Arguments[0].(*ast.MemberNode)
				onPaths := len(n.Arguments) == 1 || isMember && strings.HasSuffix(field(member), "path")
				if onPaths && (strings.HasPrefix(glob.Value, "/") || strings.HasPrefix(glob.Value, "./")) {
					l.fail(glob, "no path starts like %q; paths are from the repository's root, so write %q", glob.Value, glob.Value[strings.Index(glob.Value, "/")+1:])
				}
			} else if first, ok := n.Arguments[0].(*ast.StringNode); ok && strings.Contains(first.Value, "*") {
				l.fail(first, "glob takes the path first and the pattern second; swap them")
			}
		}
	}
}

func (l *linter) binary(n *ast.BinaryNode) {
	for _, side := range []ast.Node{n.Left, n.Right} {
		if subjects[side.Type()] == "hole" {
			l.fail(side, "%[1]s is a piece of code; compare %[1]s.text, %[1]s.kind, %[1]s.value or %[1]s.type", side)
		}
	}
	switch n.Operator {
	case "==", "!=":
		l.choice(n.Left, n.Right)
		l.choice(n.Right, n.Left)
	case "matches":
		l.regexp(n.Right)
	case "in":
		if list, ok := n.Right.(*ast.ArrayNode); ok {
			for _, item := range list.Nodes {
				l.choice(n.Left, item)
			}
		}
	}
}

func (l *linter) regexp(node ast.Node) {
	if literal, ok := node.(*ast.StringNode); ok && strings.Contains(literal.Value, "\b") {
		l.fail(literal, "between these quotes \\b is a backspace, not a word boundary; put the expression between backticks")
	}
}

func (l *linter) choice(subject, value ast.Node) {
	member, isMember := subject.(*ast.MemberNode)
	literal, isLiteral := value.(*ast.StringNode)
	if !isMember || !isLiteral {
		return
	}
	if field(member) == "hole.type" {
		l.typeName(member, literal)
	}
	allowed := choices[field(member)]
	ownKinds := field(member) == "hole.kind" && l.kinds != nil
	if ownKinds {
		allowed = l.kinds
	}
	switch {
	case allowed == nil || slices.Contains(allowed, literal.Value):
	case ownKinds:
		l.fail(literal, "%s is never %q; want the name of a node in the language's grammar%s", member, literal.Value, suggestion(literal.Value, allowed))
	case field(member) == "hole.kind":
		l.fail(literal, `%s is never %q; want the name of a go/ast type, such as "CallExpr"%s`, member, literal.Value, suggestion(literal.Value, allowed))
	default:
		l.fail(literal, `%s is never %q; want one of "%s"`, field(member), literal.Value, strings.Join(allowed, `", "`))
	}
}

func (l *linter) typeName(member *ast.MemberNode, literal *ast.StringNode) {
	if l.withPath != nil {
		if full := typeName().ReplaceAllStringFunc(literal.Value, l.withPath); full != literal.Value {
			l.fail(literal, "%s is never %q; a type has its full import path, as in %q", member, literal.Value, full)
		}
	}
	literal.Value = Spelling(literal.Value)
}

func (l *linter) wantTypes(node ast.Node) {
	if l.kinds != nil {
		l.fail(node, "lore knows types only in Go; test the hole's text, kind, value or constant")
	}
}

func (l *linter) wantHole(node ast.Node) {
	if !slices.Contains(l.holes, identifier(node)) {
		l.fail(node, "name the hole itself here")
	}
}

func (l *linter) fail(at ast.Node, format string, args ...any) {
	if l.err == nil {
		l.err = errorAt(at, format, args...)
	}
}

// field returns a name such as "file.status" for a member expression.
func field(member *ast.MemberNode) string {
	return subjects[member.Node.Type()] + "." + property(member)
}

func printable(t reflect.Type) bool {
	for t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t.Kind() != reflect.Struct
}
