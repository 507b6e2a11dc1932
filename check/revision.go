package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"io/fs"
	"path"
	"sync"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/check/change"
)

// A revision is one Go file at base or at head. It is read and parsed on first use.
type revision struct {
	types TypedTree
	parse func() (*source.File, error)

	// leftAlone, if set, gives the text of the functions that need no types.
	leftAlone func() map[string]bool
}

func (r *run) atHead(ctx context.Context, f *file) *revision {
	return r.newRevision(ctx, f, r.change.Head, r.headTypes, f.Path, func() ([]byte, error) { return r.read(f) })
}

func (r *run) atBase(ctx context.Context, f *file) *revision {
	name := cmp.Or(f.OldPath, f.Path)
	return r.newRevision(ctx, f, r.change.Base, r.baseTypes, name, func() ([]byte, error) { return fs.ReadFile(r.change.Base, name) })
}

func (r *run) newRevision(ctx context.Context, f *file, tree fs.FS, types TypedTree, name string, read func() ([]byte, error)) *revision {
	rev := &revision{types: types}
	rev.parse = sync.OnceValues(func() (*source.File, error) {
		content, err := read()
		if err != nil {
			return nil, err
		}
		fset := r.Types.FileSet()
		syntax, err := parser.ParseFile(fset, name, content, parser.ParseComments|parser.SkipObjectResolution)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			return nil, fmt.Errorf("does not parse: line %d: %s", list[0].Pos.Line, list[0].Msg)
		}
		dir, err := fs.Sub(tree, path.Dir(name))
		if err != nil {
			return nil, err
		}
		env := r.facts
		env.File = r.fileFact(f)
		env.File.Read = func() (string, error) { return string(content), nil }
		src := &source.File{Fset: fset, Syntax: syntax, Content: content, Path: name, Dir: dir, Env: &env}
		src.Types = rev.typesOf(src, types.File(ctx, src))
		return src, nil
	})
	return rev
}

// typesOf keeps the functions that the change left alone from loading types.
func (rev *revision) typesOf(src *source.File, load func(ast.Node) (*source.Types, error)) func(ast.Node) (*source.Types, error) {
	passedOver := map[ast.Decl]bool{}
	return func(around ast.Node) (*source.Types, error) {
		if around == nil || rev.leftAlone == nil {
			return load(around)
		}
		decl := src.Decl(around.Pos())
		if _, known := passedOver[decl]; !known {
			passedOver[decl] = rev.leftAlone()[functionText(src, decl)]
		}
		if passedOver[decl] {
			return nil, source.ErrLeftAlone
		}
		return load(around)
	}
}

// pair lets the two revisions of a file pass over the functions that they share.
func pair(f *file, base, head *revision, active []*convention) {
	if f.Status != change.Modified {
		return
	}
	for _, c := range active {
		if c.reads("file.content") { // Then an edit anywhere can change its answer.
			return
		}
	}
	head.leftAlone = sync.OnceValue(func() map[string]bool {
		before, err := base.parse()
		if err != nil {
			return nil
		}
		after, _ := head.parse() // Only a file that parsed asks for types.
		return leftAlone(before, after)
	})
	base.leftAlone = head.leftAlone
}
