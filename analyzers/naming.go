package analyzers

import (
	"cmp"
	"go/ast"
	"strings"
)

type namingOptions struct {
	Kinds    []string `json:"kinds" of:"package import func method interface-method type const var field param receiver local label" doc:"The kinds of declaration to look at. Whatever a function's body declares is local."`
	Exported bool     `json:"exported" doc:"Look only at names that other packages can use."`
	Type     regex    `json:"type" doc:"Look only at declarations whose type, as written, matches."`
	Value    regex    `json:"value" doc:"Look only at declarations whose value matches. A call is spelled without arguments: errors.New()."`
	Require  regex    `json:"require" doc:"What the name must match."`
	Forbid   regex    `json:"forbid" doc:"What the name must not match."`
	Allow    regex    `json:"allow" doc:"Names that are let off."`
	Problem  string   `json:"problem" doc:"What the message says of the name, in place of the regular expression."`

	LowerLocals bool `json:"lower_locals" doc:"Also report a local variable or a parameter that starts with a capitalised word."`
}

func naming() kind {
	const doc = `Reports declared names that do not have the given shape.

The functions that go test calls are let off, and so is the _test of a package's name.`
	defaults := namingOptions{Kinds: []string{"func", "method", "type", "const", "var"}}
	return define("naming", doc, defaults, namingOptions.check)
}

func (o namingOptions) validate() error {
	if !o.Require.Given() && !o.Forbid.Given() {
		return optionError("require", "every name would pass; give require or forbid")
	}
	return nil
}

func (o namingOptions) check(f *file) {
	for _, d := range f.declared(o.Kinds, !o.Exported) {
		name := d.Name
		if _, clause := d.node.(*ast.File); clause && f.isTest() {
			name = strings.TrimSuffix(name, "_test")
		}
		problem := shape{require: o.Require, forbid: o.Forbid}.problem(name)
		if problem != "" {
			problem = cmp.Or(o.Problem, problem)
		} else if o.LowerLocals && d.looksExported() {
			problem = "is local; start it in lower case"
		}
		if problem == "" || o.Allow.Matches(name) || f.isTestEntry(d) || f.repeats(d) ||
			!o.Type.Admits(f.spelling(d.typ)) || !o.Value.Admits(f.spelling(d.value)) {
			continue
		}
		f.report(d, "%s %s %s", d.noun(), d.Name, problem)
	}
}

// looksExported reports whether a local variable or a parameter starts with a capitalised word. A lone capital, as in T, is usual in formulas.
func (d declaration) looksExported() bool {
	_, isType := d.node.(*ast.TypeSpec)
	local := d.kind == "param" || d.kind == "receiver" || d.kind == "local" && !isType
	return local && d.IsExported() && len(d.Name) > 1 && 'a' <= d.Name[1] && d.Name[1] <= 'z'
}
