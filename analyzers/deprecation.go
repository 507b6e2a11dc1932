package analyzers

import (
	"go/ast"
	"slices"
	"strings"
)

func deprecation() kind {
	const doc = `Reports deprecation notices that Go's tools would miss.

They look for a paragraph of the doc comment that starts with "Deprecated: ". The fix starts the paragraph where only that is missing.`
	nearMiss := newRegex(`^(DEPRECATED\b|Deprecated([^:\w ]|:\S| [-:]|$)|deprecated:|@[dD]eprecated)|[.;] (Deprecated|DEPRECATED):`)
	return define("deprecation", doc, noOptions{}, func(_ noOptions, f *file) { checkDeprecation(f, nearMiss) })
}

func checkDeprecation(f *file, nearMiss regex) {
	var previous *ast.CommentGroup
	for _, d := range f.declared([]string{"package", "func", "method", "interface-method", "type", "const", "var", "field"}, true) {
		if d.doc == previous || strings.Contains("\n\n"+d.doc.Text(), "\n\nDeprecated: ") {
			continue
		}
		previous = d.doc
		lines := f.commentLines(d.doc)
		i := slices.IndexFunc(lines, func(l commentLine) bool {
			return !l.indented() && (strings.HasPrefix(l.trimmed(), "Deprecated: ") || nearMiss.Matches(l.trimmed()))
		})
		switch {
		case i < 0:
		case strings.HasPrefix(lines[i].trimmed(), "Deprecated: ") && strings.HasPrefix(d.doc.List[0].Text, "//"):
			start := lines[i].pos
			indent := strings.Repeat("\t", f.Fset.PositionFor(start-2, false).Column-1)
			f.reportFix(lines[i].whole(), "the deprecation notice of "+d.Name+" is not a paragraph of its own",
				"start a paragraph", replace(span{start, start}, "\n"+indent+"//"))
		default:
			f.report(lines[i].whole(), `the deprecation notice of %s is not a paragraph that starts with "Deprecated: "`, d.Name)
		}
	}
}
