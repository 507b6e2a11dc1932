package analyzers

import (
	"go/ast"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

type nakedReturnOptions struct {
	MaxLines int `json:"max_lines" doc:"The longest body in which a bare return is accepted."`
}

func nakedReturn() kind {
	const doc = `Reports a bare return in a long function that has results, and spells them out.`
	return define("nakedreturn", doc, nakedReturnOptions{MaxLines: 20}, nakedReturnOptions.check)
}

func (o nakedReturnOptions) check(f *file) {
	for signature, body := range f.functions() {
		if signature.Results.NumFields() == 0 || f.height(body) <= o.MaxLines {
			continue
		}
		var names []string
		for _, result := range signature.Results.List {
			for _, name := range result.Names {
				names = append(names, name.Name)
			}
		}
		for _, statement := range ownNodes[*ast.ReturnStmt](body) {
			if len(statement.Results) > 0 || len(names) == 0 {
				continue
			}
			var edits []analysis.TextEdit
			if !slices.Contains(names, "_") {
				edits = append(edits, replace(statement, "return "+strings.Join(names, ", ")))
			}
			f.reportFix(statement, "bare return in a long function", "name the results", edits...)
		}
	}
}
