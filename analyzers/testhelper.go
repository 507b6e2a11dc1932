package analyzers

import (
	"go/ast"
	"slices"
	"strings"
)

type testHelperOptions struct {
	MaxLines int `json:"max_lines" doc:"The longest body that is a helper. A longer one is a test in its own right, whose own lines are worth reporting."`
}

func testHelper() kind {
	const doc = `Reports a test helper that can fail the test but does not call Helper, and adds the call.

A function that takes nothing but the test, returns nothing and so could be a subtest is let off.`
	return define("testhelper", doc, testHelperOptions{MaxLines: 30}, testHelperOptions.check)
}

func (o testHelperOptions) check(f *file) {
	for _, d := range f.declared([]string{"func", "method"}, true) {
		decl := d.node.(*ast.FuncDecl)
		params := decl.Type.Params.List
		i := slices.IndexFunc(params, func(p *ast.Field) bool { return len(p.Names) == 1 && f.isTesting(p.Type) })
		if i < 0 || decl.Body == nil || len(params) == 1 && decl.Type.Results.NumFields() == 0 || f.height(decl.Body) > o.MaxLines {
			continue
		}
		t := params[i].Names[0].Name
		var called []string
		for _, selector := range ownNodes[*ast.SelectorExpr](decl.Body) {
			if isIdent(selector.X, t) {
				called = append(called, selector.Sel.Name)
			}
		}
		fails := slices.ContainsFunc(called, func(name string) bool { return strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Error") })
		if fails && !slices.Contains(called, "Helper") {
			first := decl.Body.List[0].Pos()
			if group := f.commentAfter(decl.Body.Lbrace); group != nil && f.startsLine(group.Pos()) {
				first = min(first, group.Pos())
			}
			f.reportFix(d, "helper "+d.Name+" does not call "+t+".Helper", "call Helper", replace(span{first, first}, t+".Helper()\n\t"))
		}
	}
}
