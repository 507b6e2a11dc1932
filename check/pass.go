package check

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"io/fs"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// Types supplies Go type information on demand.
type Types interface {
	// Load types at least the top-level declaration around a node of a file in
	// tree, or the whole file if around is nil. It is called concurrently for different files.
	Load(ctx context.Context, tree fs.FS, file *source.File, around ast.Node) (*source.Types, error)
}

// runAnalyzer runs an analyzer on one file. A panic is its error, so that one rule cannot end the check.
func runAnalyzer(a *analysis.Analyzer, src *source.File, report func(analysis.Diagnostic)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("analyzer %s failed: %v", a.Name, cause)
		}
	}()
	if !slices.Contains(a.Requires, source.Analyzer) {
		return errors.New("needs the types of the whole package, which are not available here")
	}
	_, err = a.Run(&analysis.Pass{
		Analyzer: a, Fset: src.Fset, Files: []*ast.File{src.Syntax}, Report: report,
		ResultOf: map[*analysis.Analyzer]any{source.Analyzer: []*source.File{src}},
	})
	return err
}
