package check

import (
	"cmp"
	"context"
	"go/ast"
	"io/fs"
	"path"
	"sync"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
)

// A revision is one source file at base or at head. It is read and parsed on first use.
type revision struct {
	run   *run
	file  *file
	tree  fs.FS
	types TypedTree
	path  string
	old   bool // it is at base

	read      func() ([]byte, error)
	parsed    *source.File
	err       error
	leftAlone map[place]bool // see pairing
}

func (r *run) atHead(f *file) *revision {
	return &revision{run: r, file: f, tree: r.change.Head, types: r.headTypes, path: f.Path, read: func() ([]byte, error) { return r.read(f) }}
}

func (r *run) atBase(f *file) *revision {
	name := cmp.Or(f.OldPath, f.Path)
	read := sync.OnceValues(func() ([]byte, error) { return fs.ReadFile(r.change.Base, name) })
	return &revision{run: r, file: f, tree: r.change.Base, types: r.baseTypes, path: name, old: true, read: read}
}

func (rev *revision) withContent(content []byte) *revision {
	other := *rev
	other.read, other.parsed, other.err = func() ([]byte, error) { return content, nil }, nil, nil
	return &other
}

func (rev *revision) parse(ctx context.Context) (*source.File, error) {
	if rev.parsed == nil && rev.err == nil {
		rev.parsed, rev.err = rev.source(ctx)
	}
	return rev.parsed, rev.err
}

func (rev *revision) source(ctx context.Context) (*source.File, error) {
	content, err := rev.read()
	if err != nil {
		return nil, err
	}
	src, err := lang.ParseGo(rev.run.Types.FileSet(), rev.path, content)
	if err != nil {
		return nil, err
	}
	dir, err := fs.Sub(rev.tree, path.Dir(rev.path))
	if err != nil {
		return nil, err
	}
	src.Dir, src.Env = dir, rev.env(content)
	src.LeftAlone = func(decl ast.Decl) bool { return len(rev.leftAlone) > 0 && rev.leftAlone[opening(src.Fset, decl)] }
	load := rev.types.File(ctx, src)
	src.Types = func(around ast.Node) (*source.Types, error) {
		if around != nil && src.LeftAlone(src.Decl(around.Pos())) {
			return nil, source.ErrLeftAlone
		}
		return load(around)
	}
	return src, nil
}

// env returns the facts that a pattern's where may read.
func (rev *revision) env(content []byte) *cond.Env {
	env := rev.run.facts
	env.File = rev.run.fileFact(rev.file)
	env.File.Path = rev.path
	env.File.Read = func() (string, error) { return shared(content), nil }
	return &env
}
