package analyzers

import (
	"bytes"
	"go/ast"
	"slices"
)

type untestedAPIOptions struct {
	Kinds    []string `json:"kinds" of:"func method type" doc:"The kinds of declaration that need a test."`
	MinLines int      `json:"min_lines" doc:"Let off functions whose body is shorter than this."`
}

func untestedAPI() kind {
	const doc = `Reports exported names that no test in their folder mentions. As lore reports what a change introduces, these are new API with no test.

A mention is the name itself, or a test named after it. Tests in other folders, and tests that reach the code through its callers, are not seen.`
	return define("untestedapi", doc, untestedAPIOptions{Kinds: []string{"func", "method"}, MinLines: 2}, untestedAPIOptions.check)
}

func (o untestedAPIOptions) check(f *file) {
	if f.isTest() || f.isMain() {
		return
	}
	for _, d := range f.declared(o.Kinds, false) {
		if decl, ok := d.node.(*ast.FuncDecl); ok && decl.Body != nil && f.height(decl.Body) < o.MinLines || d.isStandardMethod() {
			continue
		}
		if !f.tested(d) {
			f.report(d, "no test in this folder mentions %s %s", d.noun(), d.Name)
		}
	}
}

func (f *file) tested(d declaration) bool {
	for s := range f.siblings("package") {
		named := func(prefix string) bool { return bytes.Contains(s.content, []byte(prefix+d.Name)) }
		if s.isTest() && (hasWord(s.content, d.Name) || slices.ContainsFunc([]string{"Test", "Example", "Test" + d.owner, d.owner + "_"}, named)) {
			return true
		}
	}
	return false
}
