package analyzers

import (
	"go/ast"
	"strings"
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
	var tested map[string]bool
	for _, d := range f.declared(o.Kinds, false) {
		if decl, ok := d.node.(*ast.FuncDecl); ok && decl.Body != nil && f.height(decl.Body) < o.MinLines || d.isStandardMethod() {
			continue
		}
		if tested == nil {
			tested = f.namesInTests()
		}
		if !tested[d.Name] && !tested[d.owner+d.Name] {
			f.report(d, "no test in this folder mentions %s %s", d.noun(), d.Name)
		}
	}
}

// namesInTests returns the identifiers of the folder's tests, and the subjects of names such as TestServer_Close.
func (f *file) namesInTests() map[string]bool {
	names := map[string]bool{}
	for s := range f.siblings("package") {
		if !s.isTest() {
			continue
		}
		for id := range nodes[*ast.Ident](s.parse()) {
			names[id.Name] = true
			for _, prefix := range []string{"Test", "Example", "Fuzz"} {
				if subject, ok := strings.CutPrefix(id.Name, prefix); ok {
					for part := range strings.SplitSeq(subject, "_") {
						names[part] = true
					}
				}
			}
		}
	}
	return names
}
