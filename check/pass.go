package check

import (
	"fmt"
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// runAnalyzer runs an analyzer that requires [source.Analyzer] on one file.
func runAnalyzer(a *analysis.Analyzer, src *source.File, report func(analysis.Diagnostic)) error {
	_, err := runPass(&analysis.Pass{
		Analyzer: a, Fset: src.Fset, Files: []*ast.File{src.Syntax}, Report: report,
		ResultOf: map[*analysis.Analyzer]any{source.Analyzer: []*source.File{src}},
	})
	return err
}

// runPass turns an analyzer's panic into its error, so that one rule cannot end the check.
func runPass(pass *analysis.Pass) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("analyzer %s failed: %v", pass.Analyzer.Name, cause)
		}
	}()
	return pass.Analyzer.Run(pass)
}
