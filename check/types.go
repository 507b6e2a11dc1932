package check

import (
	"context"
	"errors"
	"go/ast"
	"go/token"
	"io/fs"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// Types supplies Go type information on demand. Until a rule asks, it should do no work.
type Types interface {
	// FileSet returns the set in which the check must parse files.
	FileSet() *token.FileSet

	// Open returns the types of one side of a change.
	Open(tree fs.FS) TypedTree
}

// A TypedTree types the Go files of one revision. It is called concurrently for different files.
type TypedTree interface {
	// File returns the Types function of a file.
	File(ctx context.Context, file *source.File) func(around ast.Node) (*source.Types, error)

	// Package checks the whole package of a file, for the analyzers that expect
	// that. It calls analyze with a pass that has the package's own syntax, its
	// types, sizes and module, and ReadFile.
	Package(ctx context.Context, file *source.File, analyze func(analysis.Pass)) error
}

var errNoTypes = errors.New("needs Go types, which are not available here")

// noTypes stands in for a missing Options.Types.
type noTypes struct{}

func (noTypes) FileSet() *token.FileSet { return token.NewFileSet() }

func (noTypes) Open(fs.FS) TypedTree { return noTypes{} }

func (noTypes) File(context.Context, *source.File) func(ast.Node) (*source.Types, error) {
	return func(ast.Node) (*source.Types, error) { return nil, errNoTypes }
}

func (noTypes) Package(context.Context, *source.File, func(analysis.Pass)) error { return errNoTypes }
