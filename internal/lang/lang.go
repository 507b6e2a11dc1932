// Package lang is the one place that knows about programming languages: which
// paths are in which, how to parse a file, how to complete a fragment, which
// declaration holds an offset, and which names a file uses.
//
// Go is parsed by go/parser, and the others by tree-sitter; each of those is one
// file of facts about its grammar. The package does no I/O and knows nothing of conventions.
package lang

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

// A Language is one that patterns can be written in, by the name that a rule gives it.
type Language string

// The languages.
const (
	None       Language = "" // of a file that lore can only read as text
	Go         Language = "go"
	Python     Language = "python"
	JavaScript Language = "javascript"
	TypeScript Language = "typescript"
	Java       Language = "java"
	C          Language = "c"
	CPP        Language = "cpp"
	Rust       Language = "rust"
	Ruby       Language = "ruby"
)

// facts is one row of the table of languages. Go has only the first three.
type facts struct {
	language   Language
	title      string
	extensions []string // the usual one first

	grammars []*syntax.Grammar // a file is read with the first that fits it
	frames   []Frame           // what may stand around a fragment, the likeliest first
	openers  []string          // what a "}" in lines of a diff may close, besides an if or a try
	imports  func(f *File, n *syntax.Node)

	// The builtins and the standard modules, with spaces between them.
	// In a pattern such a name never means a variable of the file's own.
	builtins, modules string
}

// table is never written to. Where two languages share an extension, [Of] gives the first.
var table = []facts{
	{language: Go, title: "Go", extensions: []string{".go"}},
	python(), javaScript(), typeScript(), java(), c(), cpp(), rust(), ruby(),
}

func (l Language) facts() *facts {
	for i := range table {
		if table[i].language == l {
			return &table[i]
		}
	}
	return &facts{}
}

// All returns every language, Go first.
func All() []Language {
	var all []Language
	for i := range table {
		all = append(all, table[i].language)
	}
	return all
}

// Of returns the language of the file at a path, or [None]. A ".h" file is
// also C++ and a ".vue" file also TypeScript, as [Language.Has] knows.
func Of(name string) Language {
	extension := path.Ext(name)
	for i := range table {
		if slices.Contains(table[i].extensions, extension) {
			return table[i].language
		}
	}
	return None
}

// Has reports whether the file at a path is in the language.
func (l Language) Has(name string) bool { return slices.Contains(l.Extensions(), path.Ext(name)) }

// Title returns the language's name as a sentence has it.
func (l Language) Title() string { return l.facts().title }

// Extensions returns the endings of the language's files, with their dots and the usual one first.
func (l Language) Extensions() []string { return slices.Clip(l.facts().extensions) }

// Glob returns the glob for all of the language's files, such as "**/*.go".
func (l Language) Glob() string {
	extensions := l.Extensions()
	if len(extensions) == 1 {
		return "**/*" + extensions[0]
	}
	return "**/*.{" + strings.ReplaceAll(strings.Join(extensions, ","), ".", "") + "}"
}

// Grammars returns those that the language's files are read with. Go has none.
func (l Language) Grammars() []*syntax.Grammar { return slices.Clip(l.facts().grammars) }

// Kinds returns the kinds of node in the language's trees. Go has none of these.
func (l Language) Kinds() []string {
	var kinds []string
	for _, grammar := range l.facts().grammars {
		kinds = append(kinds, grammar.Kinds()...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// IsBuiltin reports whether the language provides a name with no import, as Python does print.
func (l Language) IsBuiltin(name string) bool { return listed(l.facts().builtins, name) }

// IsModule reports whether a name is that of a much used standard module, as os is in Python.
func (l Language) IsModule(name string) bool { return listed(l.facts().modules, name) }

func listed(list, name string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == name {
			return true
		}
	}
	return false
}
