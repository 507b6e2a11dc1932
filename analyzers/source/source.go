// Package source gives analyzers a Go file with its names resolved, and its
// types only when they ask.
//
// Under go vet the types are already loaded. lore's own driver parses one file
// and supplies the result of [Analyzer] itself, so that a rule with no
// syntactic candidate never pays for type checking.
package source

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/cond"
)

// Analyzer yields the []*File of a pass.
var Analyzer = &analysis.Analyzer{
	Name:             "source",
	Doc:              "resolve names within each file and hand out types on demand",
	Run:              run,
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[[]*File](),
}

// A File is one parsed Go file.
type File struct {
	Fset    *token.FileSet
	Syntax  *ast.File
	Content []byte
	Path    string // slash-separated; from the repository's root under lore
	Dir     fs.FS  // the folder that holds the file

	// Types returns type information in which everything within a node is
	// resolved. An analyzer that gets an error reports nothing for that node
	// and returns the error from Run after its other diagnostics.
	Types func(around ast.Node) (*Types, error)

	// LeftAlone, if set, reports whether the change under review left a function
	// alone, along with all that the function can see of this file. An analyzer
	// that looks at one declaration at a time has nothing new to find in it.
	LeftAlone func(ast.Decl) bool

	// Env holds the facts that a pattern's where condition may read.
	Env *cond.Env

	scopes sync.Map // of each ast.Decl, and of Syntax itself, on first use
}

// ErrLeftAlone is what File.Types returns within a function that
// File.LeftAlone reports. It is no failure.
var ErrLeftAlone = errors.New("the change left this function alone")

// Types is type information for the syntax of a [File].
type Types struct {
	Info    *types.Info
	Package *types.Package

	// Lookup finds a top-level name in any package, or returns nil if there is
	// no such name. Use it in place of a package's scope, which may hold only
	// what the code has mentioned so far.
	Lookup func(path, name string) (types.Object, error)
}

// Files returns the files of a pass whose analyzer requires [Analyzer].
func Files(pass *analysis.Pass) []*File {
	files, _ := pass.ResultOf[Analyzer].([]*File)
	return files
}

// Text returns a node as it is written.
func (f *File) Text(node ast.Node) string {
	return string(f.Content[f.Offset(node.Pos()):f.Offset(node.End())])
}

// Offset returns the index in Content of a position.
func (f *File) Offset(pos token.Pos) int {
	return min(max(int(pos-f.Syntax.FileStart), 0), len(f.Content))
}

func run(pass *analysis.Pass) (any, error) {
	loaded := &Types{Info: pass.TypesInfo, Package: pass.Pkg, Lookup: lookupFrom(pass.Pkg)}
	var files []*File
	for _, syntax := range pass.Files {
		name := pass.Fset.File(syntax.FileStart).Name()
		content, err := pass.ReadFile(name)
		if err != nil {
			return nil, err
		}
		path := filepath.ToSlash(name)
		text := sync.OnceValues(func() (string, error) { return string(content), nil })
		files = append(files, &File{
			Fset: pass.Fset, Syntax: syntax, Content: content, Path: path,
			Dir:   os.DirFS(filepath.Dir(name)),
			Types: func(ast.Node) (*Types, error) { return loaded, nil },
			Env:   &cond.Env{File: cond.File{Path: path, Read: text}},
		})
	}
	return files, nil
}
