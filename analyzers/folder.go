package analyzers

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// A sibling is another Go file in the same folder.
type sibling struct {
	name    string
	content []byte
	parsed  *source.File // on first use
}

func (s *sibling) isTest() bool { return strings.HasSuffix(s.name, "_test.go") }

// parse returns as much of the file as parses: a broken neighbour is reported when it is checked itself.
func (s *sibling) parse() *source.File {
	if s.parsed == nil {
		syntax, _ := parser.ParseFile(token.NewFileSet(), s.name, s.content, parser.ParseComments|parser.SkipObjectResolution)
		s.parsed = &source.File{Syntax: syntax}
	}
	return s.parsed
}

// siblings yields the other Go files of the folder whose text has a word.
func (f *file) siblings(word string) iter.Seq[*sibling] {
	if f.folder == nil {
		f.folder = f.readFolder()
	}
	return func(yield func(*sibling) bool) {
		for _, s := range f.folder {
			if hasWord(s.content, word) && !yield(s) {
				return
			}
		}
	}
}

func (f *file) readFolder() []*sibling {
	folder := []*sibling{}
	entries, err := fs.ReadDir(f.Dir, ".")
	if err != nil {
		f.fail(fmt.Errorf("list the folder of %s: %w", f.Path, err))
	}
	for _, entry := range entries {
		name := entry.Name()
		if !entry.Type().IsRegular() || !strings.HasSuffix(name, ".go") || name == path.Base(f.Path) {
			continue
		}
		content, err := fs.ReadFile(f.Dir, name)
		if err != nil {
			f.fail(fmt.Errorf("read a neighbour of %s: %w", f.Path, err))
			continue
		}
		folder = append(folder, &sibling{name: name, content: content})
	}
	return folder
}

// packageFiles yields this file, then the others of its package whose text has a word.
func (f *file) packageFiles(word string) iter.Seq[*ast.File] {
	return func(yield func(*ast.File) bool) {
		if !yield(f.Syntax) {
			return
		}
		for s := range f.siblings(word) {
			if syntax := s.parse().Syntax; syntax.Name.Name == f.Syntax.Name.Name && !yield(syntax) {
				return
			}
		}
	}
}

// declaringFiles is packageFiles without the files that, to judge by their text, only use a name.
func (f *file) declaringFiles(name string) iter.Seq[*source.File] {
	return func(yield func(*source.File) bool) {
		if !yield(f.File) {
			return
		}
		for s := range f.siblings(name) {
			declares := slices.ContainsFunc([]string{"func ", "type ", "var ", "const ", ") ", "\n\t"},
				func(before string) bool { return hasWord(s.content, before+name) })
			if declares && (f.isTest() || !s.isTest()) && s.parse().Syntax.Name.Name == f.Syntax.Name.Name && !yield(s.parsed) {
				return
			}
		}
	}
}

// packageDeclares reports whether any file of the package declares a name at its top level.
func (f *file) packageDeclares(name string) bool {
	for other := range f.declaringFiles(name) {
		if other.TopLevel(name) != nil {
			return true
		}
	}
	return false
}

// hasWord reports whether text has a word that is not part of a longer identifier.
func hasWord(text []byte, word string) bool {
	for from := 0; ; {
		i := bytes.Index(text[from:], []byte(word))
		if i < 0 {
			return false
		}
		start, end := from+i, from+i+len(word)
		if (start == 0 || !isWordByte(word[0]) || !isWordByte(text[start-1])) && (end == len(text) || !isWordByte(text[end])) {
			return true
		}
		from = end
	}
}

func isWordByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}
