package lang

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/lang/syntax"
)

// scopes says what the names of a file that is not Go refer to.
type scopes struct {
	imported  map[string][]string   // the path of each imported name
	wildcards [][]string            // the paths from which every name is imported
	required  map[*syntax.Node]bool // the names that are declared by a require()

	once     sync.Once
	declared map[scoped]*syntax.Node
}

type scoped struct {
	scope *syntax.Node
	name  string
}

// Steps splits the path of an import: "os.path", "node:fs/promises" and "std::io" have two steps each.
func Steps(path string) []string {
	return strings.FieldsFunc(strings.TrimPrefix(path, "node:"), func(r rune) bool { return strings.ContainsRune("./: \t\r\n", r) })
}

func (f *File) addModule(path string, at *syntax.Node) {
	f.Modules = append(f.Modules, Module{Path: path, Start: at.Start, End: at.End})
}

// addImport notes that a name stands for a path. The name "*" is all that the path holds, and "" its last step.
func (f *File) addImport(name, path string) {
	steps := Steps(path)
	switch {
	case len(steps) == 0:
	case name == "*":
		f.scopes.wildcards = append(f.scopes.wildcards, steps)
	default:
		if f.scopes.imported == nil {
			f.scopes.imported = map[string][]string{}
		}
		name = cmp.Or(name, steps[len(steps)-1])
		f.Imports[name], f.scopes.imported[name] = path, steps
	}
}

// A Meaning is what a name refers to, as far as its file can tell.
type Meaning struct {
	Local   *syntax.Node // the name that declares it, if the file does
	Path    []string     // the steps of its import, if it has one that Local does not hide
	Guesses [][]string   // with neither, the paths that it has if it comes from a wildcard import
}

// Resolve says what a name refers to at a node.
func (f *File) Resolve(name string, at *syntax.Node) Meaning {
	f.scopes.once.Do(f.findDeclared)
	path := f.scopes.imported[name]
	inFunction := false
	for scope := scopeAbove(at); scope != nil; scope = scopeAbove(scope) {
		// The methods of a Python class do not see its names.
		hidden := inFunction && f.Language == Python && scope.Is(syntax.Class)
		inFunction = inFunction || scope.Is(syntax.Function)
		local := f.scopes.declared[scoped{scope, name}]
		// Beside an import, a top-level assignment is its fallback: "except ImportError: json = None".
		if local != nil && !hidden && (scope.Parent != nil || path == nil) {
			return Meaning{Local: local}
		}
	}
	meaning := Meaning{Path: path}
	if path == nil {
		for _, wildcard := range f.scopes.wildcards {
			meaning.Guesses = append(meaning.Guesses, append(slices.Clip(wildcard), name))
		}
	}
	return meaning
}

func (f *File) findDeclared() {
	f.scopes.declared = map[scoped]*syntax.Node{}
	for i := range f.Tree.Nodes {
		n := &f.Tree.Nodes[i]
		if !n.Is(syntax.Binds) || !n.Is(syntax.Name) || f.scopes.required[n] {
			continue
		}
		scope := scopeAbove(n)
		if n.Field == "name" && scope == n.Parent && scope.Is(syntax.Function|syntax.Class) {
			scope = scopeAbove(scope)
		}
		if key := (scoped{scope, f.Tree.Text(n)}); f.scopes.declared[key] == nil {
			f.scopes.declared[key] = n
		}
	}
}

// scopeAbove returns nil only for the root.
func scopeAbove(n *syntax.Node) *syntax.Node {
	scope := n.Parent
	for scope != nil && scope.Parent != nil && !scope.Is(syntax.Scope|syntax.Function) {
		scope = scope.Parent
	}
	return scope
}

// HasWildcards reports whether the file imports all the names of some module.
func (f *File) HasWildcards() bool { return len(f.scopes.wildcards) > 0 }

// NamesFor returns the names by which the file's code may mean a word: the word itself, and each
// imported name that has it in its path. anyName says that the path of a wildcard import has it.
func (f *File) NamesFor(word string) (names []string, anyName bool) {
	names = []string{word}
	for name, path := range f.scopes.imported {
		if name != word && slices.Contains(path, word) {
			names = append(names, name)
		}
	}
	return names, slices.ContainsFunc(f.scopes.wildcards, func(path []string) bool { return slices.Contains(path, word) })
}
