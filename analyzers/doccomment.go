package analyzers

import (
	"go/ast"
	"path"
	"slices"
)

type docCommentOptions struct {
	Kinds      []string `json:"kinds" of:"package func method interface-method type const var field" doc:"The kinds of declaration that need a comment."`
	Unexported bool     `json:"unexported" doc:"Also ask it of unexported names, and of package main."`
	MinLines   int      `json:"min_lines" doc:"Let off functions whose body is shorter than this."`
}

func docComment() kind {
	const doc = `Reports declarations that have no doc comment.

A comment on the group or at the end of the line will do, as will one above several fields that names them, and for a package a comment in any of its files. Tests and methods that a standard interface explains, such as String, are let off.`
	return define("doccomment", doc, docCommentOptions{Kinds: []string{"func", "method", "type"}}, docCommentOptions.check)
}

func (o docCommentOptions) check(f *file) {
	for _, d := range f.declared(o.Kinds, o.Unexported) {
		function, _ := d.node.(*ast.FuncDecl)
		switch {
		case d.doc.Text() != "" || d.covered || d.isStandardMethod() || f.isTestEntry(d):
		case d.kind == "package":
			if !f.isTest() && f.leadsPackage() && !f.packageDocumented() {
				f.report(d, "package %s has no package comment", d.Name)
			}
		case f.isMain() && !o.Unexported, d.Name == "main", d.Name == "init":
		case d.owner == "" && (d.kind == "field" || d.kind == "interface-method"): // of an anonymous type
		case function != nil && function.Body != nil && f.height(function.Body) < o.MinLines:
		default:
			f.report(d, "%s %s has no doc comment", d.noun(), d.Name)
		}
	}
}

// leadsPackage reports whether the file is the first of its folder by name, so that a package gets one finding.
func (f *file) leadsPackage() bool {
	for s := range f.siblings("package") {
		if !s.isTest() && s.name < path.Base(f.Path) {
			return false
		}
	}
	return true
}

func (f *file) packageDocumented() bool {
	return slices.ContainsFunc(slices.Collect(f.packageFiles("package")), func(syntax *ast.File) bool { return syntax.Doc.Text() != "" })
}
