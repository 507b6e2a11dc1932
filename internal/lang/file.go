package lang

import (
	"bytes"
	"fmt"
	"iter"
	"sort"

	"github.com/lore/lore/internal/lang/syntax"
)

// A File is a parsed source file. Its places are offsets in Content. It is safe for concurrent use.
type File struct {
	Path     string
	Language Language
	Content  []byte
	Tree     *syntax.Tree // nil for Go

	Declarations []Declaration     // in order, each before those within it; in Go none is within another
	Imports      map[string]string // what each imported name stands for: "yaml" → "gopkg.in/yaml.v3", "system" → "os.system"
	Modules      []Module          // what is imported from, in order
	Gaps         []Gap             // what [ParseAround] left out, in the order of their openers
	Damage       []Damage          // what did not parse, in order; a Go file with any is an error

	// Names yields every identifier in the code with its offset, in order.
	Names iter.Seq2[string, int]

	scopes scopes
}

// A Declaration is a function, a class or type, or variables outside a function.
type Declaration struct {
	Name     string   // such as "Server.Close"
	Doc      int      // where the comment above it starts; Start if it has none
	Start    int      // where its code starts, decorators included
	Body     int      // where a function's or a class's signature ends; otherwise Start
	End      int      // just past its last byte
	Function bool     // it is a function or a method
	Exported []string // in Go, the names that it offers to other packages
}

// A Module is a package, module or header that a file imports, with the place that names it.
type Module struct {
	Path       string // as it is written, without quotes: "os.path", "node:fs", "java.util.List", "stdio.h"
	Start, End int
}

// Damage is a function that holds a syntax error, or outside functions the statement or member that does.
type Damage struct {
	Start, End int
	At         int // the first error
}

// Parse reads a file in the language that its path says.
func Parse(path string, content []byte) (*File, error) {
	language := Of(path)
	if language == None {
		return nil, fmt.Errorf("%s is in no language that lore parses", path)
	}
	return language.Parse(path, content)
}

// Parse reads a file in the language. The path may be empty.
func (l Language) Parse(path string, content []byte) (*File, error) {
	f := &File{Path: path, Language: l, Content: content, Imports: map[string]string{}}
	parse := parseTree
	if l == Go {
		parse = parseGo
	}
	if err := parse(f); err != nil {
		return nil, err
	}
	return f, nil
}

// Enclosing returns the innermost declaration around an offset, the comment above it included.
func (f *File) Enclosing(offset int) (Declaration, bool) {
	for i := sort.Search(len(f.Declarations), func(i int) bool { return f.Declarations[i].Doc > offset }) - 1; i >= 0; i-- {
		if f.Declarations[i].End > offset {
			return f.Declarations[i], true
		}
	}
	return Declaration{}, false
}

// Lines holds the offset at which each line of a text starts.
type Lines []int

// LinesOf finds the lines of a text. A final line break starts no line.
func LinesOf(content []byte) Lines {
	starts, offset := make(Lines, 1, bytes.Count(content, []byte("\n"))+1), 0
	for line := range bytes.Lines(content) {
		if offset += len(line); offset < len(content) {
			starts = append(starts, offset)
		}
	}
	return starts
}

// At returns the number, from 1, of the line that holds an offset.
func (l Lines) At(offset int) int { return sort.SearchInts(l, offset+1) }
