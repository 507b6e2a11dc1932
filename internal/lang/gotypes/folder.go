package gotypes

import (
	"context"
	"crypto/sha256"
	"errors"
	"go/ast"
	"go/parser"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/analyzers/source"
)

// A folder is the Go files of one directory that a configuration builds.
type folder struct {
	files []*file
	err   error
}

type folderKey struct {
	dir    string
	config config
	tests  bool
}

// A file is the outline of a Go file: its declarations, without bodies or comments.
type file struct {
	name   string
	syntax *ast.File
	names  []string     // see importNames
	scopes *source.File // see isLocal

	// A file that does not parse keeps its text, to tell which types it may have methods for.
	err  error
	text string
}

type fileKey struct {
	name string
	hash [sha256.Size]byte // zero outside a tree, where a name is enough
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

func (t *Tree) folder(ctx context.Context, dir string, c config, tests bool) *folder {
	key := folderKey{dir, c, tests}
	if t.folders[key] == nil {
		t.folders[key] = t.loader.readFolder(ctx, t.fsys, "", key)
	}
	return t.folders[key]
}

// readFolder outlines a folder of fsys. Files outside a tree are named from a root, which also identifies them.
func (l *Loader) readFolder(ctx context.Context, fsys fs.FS, root string, key folderKey) *folder {
	entries, err := fs.ReadDir(fsys, key.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return &folder{}
	} else if err != nil {
		return &folder{err: err}
	}
	files, errs := make([]*file, len(entries)), make([]error, len(entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, entry := range entries {
		if entry.IsDir() || !strings.HasSuffix(entry.Name(), ".go") || isTest(entry.Name()) && !key.tests {
			continue
		}
		group.Go(func() error {
			name := path.Join(key.dir, entry.Name())
			read := sync.OnceValues(func() ([]byte, error) { return fs.ReadFile(fsys, name) })
			if errs[i] = ctx.Err(); errs[i] != nil {
				return nil
			}
			// A header that does not parse is an error too, which the outline will carry.
			if ok, err := key.config.builds(entry.Name(), read); ok || err != nil {
				var content []byte
				if content, errs[i] = read(); errs[i] == nil {
					files[i] = l.outline(root, name, content)
				}
			}
			return nil
		})
	}
	_ = group.Wait() // The errors are kept in order, so that the same one is reported each time.
	for _, err := range errs {
		if err != nil {
			return &folder{err: err}
		}
	}
	return &folder{files: slices.DeleteFunc(files, func(f *file) bool { return f == nil || !key.config.cgo && f.importsC() })}
}

// outline parses a file's declarations, once for each content.
func (l *Loader) outline(root, name string, content []byte) *file {
	key := fileKey{name: path.Join(root, name)}
	if root == "" {
		key.hash = sha256.Sum256(content)
	}
	cached, ok := l.files.Load(key)
	if !ok {
		f := &file{name: key.name}
		f.syntax, f.err = parser.ParseFile(l.fset, f.name, stripBodies(content), parser.SkipObjectResolution)
		if f.err != nil {
			f.text = string(content)
		}
		cached, _ = l.files.LoadOrStore(key, f)
	}
	return cached.(*file)
}

// importNames returns the likely name of each import.
func (f *file) importNames() []string {
	for _, spec := range f.syntax.Imports[len(f.names):] {
		f.names = append(f.names, source.ImportName(spec))
	}
	return f.names
}

// isLocal reports whether a function declares the name that an identifier uses.
func (f *file) isLocal(id *ast.Ident) bool {
	if f.scopes == nil {
		f.scopes = &source.File{Syntax: f.syntax}
	}
	return f.scopes.Local(id.Name, id.Pos()) != nil
}

func (f *file) importsC() bool {
	return slices.ContainsFunc(f.syntax.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` })
}

// inPackage keeps the files of one package, and those too broken to say which they belong to.
func inPackage(files []*file, name string) []*file {
	return slices.DeleteFunc(slices.Clone(files), func(f *file) bool {
		return f.syntax.Name.Name != name && f.syntax.Name.Name != ""
	})
}

// packageName returns the name under which a folder's files are imported, or "".
func packageName(files []*file) string {
	name := ""
	for _, f := range files {
		if n := f.syntax.Name.Name; !isTest(f.name) && n != "" && (name == "" || name == "main" || name == "documentation") {
			name = n
		}
	}
	return name
}
