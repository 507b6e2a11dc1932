package pattern

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// A qualifier is the x of x.Name in a pattern or a fix.
type qualifier struct {
	name string
	// paths are the packages that it may mean. With none, it means whatever
	// goes by that name: a package, or a variable as in t.Parallel().
	paths []string
}

func (q *qualifier) means(path string) bool {
	if len(q.paths) > 0 {
		return slices.Contains(q.paths, path)
	}
	return source.PackageName(path) == q.name
}

// resolve marks the builtins and the qualifiers of a pattern or a fix.
func resolve(root *tree, imports map[string]string) (err *Error) {
	declared := declaredNames(root)
	var visit func(t *tree) bool
	visit = func(t *tree) bool {
		switch t.kind {
		case identKind:
			t.builtin = types.Universe.Lookup(t.text) != nil && !declared[t.text]
		case selectorKind:
			x := t.kids[0]
			if x.kind != identKind {
				x.walk(visit)
			} else if !declared[x.text] && err == nil {
				x.pkg, err = qualify(x, t.kids[1], imports)
			}
			return false
		}
		return true
	}
	root.walk(visit)
	return err
}

// declaredNames returns the names that a pattern itself declares.
func declaredNames(root *tree) map[string]bool {
	declared := map[string]bool{}
	root.walk(func(t *tree) bool {
		if t.kind == fieldKind || t.kind == valueSpecKind || t.text == ":=" {
			for _, name := range t.children()[0].kids {
				declared[name.text] = declared[name.text] || name.kind == identKind
			}
		}
		return true
	})
	return declared
}

func qualify(x, name *tree, imports map[string]string) (*qualifier, *Error) {
	q := &qualifier{name: x.text}
	if path, ok := imports[x.text]; ok {
		q.paths = []string{path}
		return q, nil
	}
	standard := source.StandardPaths(x.text)
	for _, path := range standard {
		if name.isHole() || source.StandardExports(path, name.text) {
			q.paths = append(q.paths, path)
		}
	}
	if len(q.paths) > 0 {
		return q, nil
	}
	// errors.Wrap must be of some other package errors, but fmt.Printn is a slip.
	for _, path := range standard {
		for _, known := range source.StandardNames(path) {
			if token.IsExported(name.text) && oneEditApart(name.text, known) || strings.EqualFold(name.text, known) {
				return nil, errorAt(name.offset, "package %s has no %s; did you mean %s? For another package %s, give its path under imports",
					path, name.text, known, x.text)
			}
		}
	}
	return q, nil
}

// oneEditApart allows one letter more, fewer or different, or two swapped.
func oneEditApart(a, b string) bool {
	if min(len(a), len(b)) < 4 {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// names says what identifiers mean in one file.
type names struct {
	*source.File
	imports map[string]string // paths by the name that the file uses
	dots    []string
}

func namesOf(file *source.File) *names {
	n := &names{File: file, imports: map[string]string{}}
	for _, spec := range file.Syntax.Imports {
		switch name := source.ImportName(spec); {
		case name == ".":
			n.dots = append(n.dots, source.ImportPath(spec))
		case spec.Name != nil || n.imports[name] == "": // A written name beats a guessed one.
			n.imports[name] = source.ImportPath(spec)
		}
	}
	return n
}

// declaration returns the identifier in this file that declares name as seen from pos, or nil.
func (n *names) declaration(name string, pos token.Pos) *ast.Ident {
	if local := n.Local(name, pos); local != nil {
		return local
	}
	return n.TopLevel(name)
}

// shadowed reports whether an identifier refers to something that the file declares.
func (n *names) shadowed(id *tree) bool {
	declaration := n.declaration(id.text, id.pos())
	return declaration != nil && declaration != id.src
}

// isVariable reports whether t names something that the file declares, other than a function or a type.
func (n *names) isVariable(t *tree) bool {
	if t.kind != identKind {
		return false
	}
	id := n.declaration(t.text, t.pos())
	return id != nil && !slices.ContainsFunc(n.Enclosing(id.Pos()), func(node ast.Node) bool {
		function, isFunction := node.(*ast.FuncDecl)
		spec, isType := node.(*ast.TypeSpec)
		return isFunction && function.Name == id || isType && spec.Name == id
	})
}

// qualifies reports whether x is what q means, and the path if that is a package.
func (n *names) qualifies(q *qualifier, x *tree) (string, bool) {
	if x.kind != identKind {
		return "", false
	}
	if path, imported := n.imports[x.text]; imported {
		return path, (q.means(path) || len(q.paths) == 0 && x.text == q.name) && !n.shadowed(x)
	}
	if x.text != q.name || len(q.paths) == 0 {
		return "", x.text == q.name
	}
	// The package's name may not be the one that its path suggests.
	for _, spec := range n.Syntax.Imports {
		if path := source.ImportPath(spec); spec.Name == nil && q.means(path) {
			return path, !n.shadowed(x)
		}
	}
	return "", false
}

// dotted reports whether an identifier comes from a dot import of q. Without
// a name to go by, that can be told only for standard packages.
func (n *names) dotted(q *qualifier, id *tree, anyName bool) (string, bool) {
	for _, path := range n.dots {
		if q.means(path) && (!anyName || source.StandardExports(path, id.text)) && n.declaration(id.text, id.pos()) == nil {
			return path, true
		}
	}
	return "", false
}
