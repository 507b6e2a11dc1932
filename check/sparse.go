package check

import (
	"go/ast"
	"slices"

	"github.com/lore/lore/analyzers/source"
)

// staysInFunction reports whether what a Go rule finds in one function never depends on the body of another.
func (c *convention) staysInFunction() bool {
	return c.pattern != nil || slices.Contains([]string{
		"builtinshadow", "commentedcode", "commenttext", "deprecation", "doccomment", "docempty", "docname", "docperiod", "earlyreturn", "elseafterreturn",
		"importgroups", "initialisms", "logandreturn", "nakedreturn", "naming", "nestedif", "stringshape", "switchdefault", "tagshape",
	}, c.Rule.Analyzer)
}

// sparse returns a file without the bodies of the functions that the change left alone. Most of
// a file is in those, and an analyzer that stays in a function would find only what cancels out.
func (rev *revision) sparse(src *source.File) *source.File {
	if len(rev.leftAlone) == 0 {
		return src
	}
	syntax := *src.Syntax
	syntax.Decls, syntax.Comments = slices.Clone(syntax.Decls), nil
	comments := src.Syntax.Comments
	for i, decl := range syntax.Decls {
		if !src.LeftAlone(decl) {
			continue
		}
		fn := *decl.(*ast.FuncDecl)
		fn.Body = &ast.BlockStmt{Lbrace: fn.Body.Lbrace, Rbrace: fn.Body.Rbrace}
		syntax.Decls[i] = &fn
		for ; len(comments) > 0 && comments[0].Pos() < fn.Body.Rbrace; comments = comments[1:] {
			if comments[0].Pos() < fn.Body.Lbrace {
				syntax.Comments = append(syntax.Comments, comments[0])
			}
		}
	}
	syntax.Comments = append(syntax.Comments, comments...)
	return &source.File{Fset: src.Fset, Syntax: &syntax, Content: src.Content, Path: src.Path, Dir: src.Dir, Types: src.Types, LeftAlone: src.LeftAlone, Env: src.Env}
}
