package lang

import (
	"fmt"
	"iter"
	"sort"
)

// A File is a parsed source file. Its places are offsets in Content.
type File struct {
	Path     string
	Language Language
	Content  []byte

	Declarations []Declaration     // in order
	Imports      map[string]string // what each imported name stands for: "yaml" → "gopkg.in/yaml.v3"

	// Names yields every identifier in the code with its offset, in order.
	Names iter.Seq2[string, int]
}

// A Declaration is a function, a type, or a group of constants or variables.
type Declaration struct {
	Name     string   // such as "Server.Close"
	Doc      int      // where its doc comment starts; Start if it has none
	Start    int      // where its code starts
	Body     int      // where a function's signature ends; otherwise Start
	End      int      // just past its last byte
	Exported []string // the names that it offers to other packages
}

// Parse reads a file in the language that its path says.
func Parse(path string, content []byte) (*File, error) {
	f := &File{Path: path, Language: Of(path), Content: content, Imports: map[string]string{}}
	if f.Language == None {
		return nil, fmt.Errorf("%s is in no language that lore parses", path)
	}
	if err := f.Language.facts().parse(f); err != nil {
		return nil, err
	}
	return f, nil
}

// Enclosing returns the declaration around an offset, its doc comment included.
func (f *File) Enclosing(offset int) (Declaration, bool) {
	i := sort.Search(len(f.Declarations), func(i int) bool { return f.Declarations[i].End > offset })
	if i == len(f.Declarations) || f.Declarations[i].Doc > offset {
		return Declaration{}, false
	}
	return f.Declarations[i], true
}

// Lines holds the offset at which each line of a text starts.
type Lines []int

// LinesOf finds the lines of a text. A final line break starts no line.
func LinesOf(content []byte) Lines {
	starts := Lines{0}
	for i, b := range content {
		if b == '\n' && i+1 < len(content) {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// At returns the number, from 1, of the line that holds an offset.
func (l Lines) At(offset int) int { return sort.SearchInts(l, offset+1) }
