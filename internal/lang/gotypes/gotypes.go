// Package gotypes type-checks Go code from source, one declaration at a time.
//
// A request names a function. Only the declarations that it mentions, and those
// that they mention in turn, are checked, without their bodies; only the
// packages that hold them are read. Nothing is compiled and no code is run.
// An answer is complete or it is an error: a type never silently goes missing.
package gotypes

import (
	"context"
	"errors"
	"fmt"
	"go/build"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"sync"

	"github.com/lore/lore/check"
)

// Options configure a [Loader].
type Options struct {
	// Env is the environment of the go command, as from os.Environ.
	Env []string

	// Project, if set, lends its root module to code that has no go.mod, so
	// that an example can import the project's packages and dependencies.
	Project fs.FS
}

// A Loader holds the work that trees share: the standard library, the module
// cache and parsed files. It is safe for concurrent use, and does nothing until
// types are asked for.
type Loader struct {
	fset    *token.FileSet
	files   sync.Map // fileKey to *file
	project *Tree

	mu     sync.Mutex // held while any package grows
	tool   *toolchain
	shared map[viewKey]*view

	flaws   map[*types.Named]error  // see flaw
	damaged map[*types.Package]*pkg // those with a file that does not parse
}

// New returns an empty loader.
func New(opts Options) *Loader {
	l := &Loader{fset: token.NewFileSet(), tool: newToolchain(opts.Env), shared: map[viewKey]*view{}}
	l.flaws, l.damaged = map[*types.Named]error{}, map[*types.Package]*pkg{}
	if opts.Project != nil {
		l.project = l.tree(opts.Project)
	}
	return l
}

// FileSet returns the set in which the files handed to [Tree.File] must be parsed.
func (l *Loader) FileSet() *token.FileSet { return l.fset }

// Open returns the types of a tree, whose contents must not change.
func (l *Loader) Open(fsys fs.FS) check.TypedTree { return l.tree(fsys) }

// A Tree is one revision of a repository.
type Tree struct {
	loader  *Loader
	fsys    fs.FS
	folders map[folderKey]*folder
	modules map[string]outcome[*modules] // by the folder of a go.mod
	views   map[viewKey]*view
	wholes  []*whole // the latest few, most recent last
}

// An outcome is a remembered result.
type outcome[T any] struct {
	value T
	err   error
}

// remember returns what compute returned the first time for this key.
func remember[K comparable, T any](memory map[K]outcome[T], key K, compute func() (T, error)) (T, error) {
	o, ok := memory[key]
	if !ok {
		o.value, o.err = compute()
		memory[key] = o
	}
	return o.value, o.err
}

func (l *Loader) tree(fsys fs.FS) *Tree {
	return &Tree{
		loader: l, fsys: fsys,
		folders: map[folderKey]*folder{}, modules: map[string]outcome[*modules]{},
		views: map[viewKey]*view{},
	}
}

// locked runs one request. A panic in go/types becomes its error.
func (l *Loader) locked(ctx context.Context, request func() error) (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() {
		clear(l.flaws) // It would keep every file's package alive.
		crash := recover()
		if crash != nil {
			err = fmt.Errorf("the type checker failed: %v", crash)
		}
		if crash != nil || ctx.Err() != nil {
			// Half-loaded packages must not answer a later run.
			l.shared, l.tool = map[viewKey]*view{}, newToolchain(l.tool.env)
			if l.project != nil {
				l.project = l.tree(l.project.fsys)
			}
			err = errors.Join(ctx.Err(), err)
		}
	}()
	if ctx.Err() != nil {
		return nil
	}
	return request()
}

// A site is where a file stands: its package, and a configuration that builds it.
type site struct {
	view       *view
	importPath string // of the folder
	goVersion  string // from go.mod, as in "go1.22"
	files      []*file
}

// locate finds the site of a file, and the files of its folder that are built with it.
func (t *Tree) locate(ctx context.Context, name string, content []byte) (*site, error) {
	dir := path.Dir(name)
	config, standalone, err := t.loader.tool.configFor(ctx, path.Base(name), content)
	if err != nil {
		return nil, err
	}
	home := t
	mods, err := t.modulesFor(dir)
	if err == nil && mods.main.path == "" && t.loader.project != nil {
		home = t.loader.project
		mods, err = home.modulesFor(".")
	}
	if err != nil {
		return nil, err
	}
	s := &site{view: home.view(mods, config), importPath: mods.importPath(dir), goVersion: mods.goVersion}
	if s.goVersion == "" { // Analyzers say nothing when they do not know the version.
		s.goVersion = fmt.Sprint("go1.", min(config.release, len(build.Default.ReleaseTags)))
	}
	if !standalone {
		f := t.folder(ctx, dir, config, isTest(name))
		if f.err != nil {
			return nil, f.err
		}
		s.files = f.files
	}
	return s, nil
}
