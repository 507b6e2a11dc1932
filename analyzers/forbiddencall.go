package analyzers

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

type forbiddenCallOptions struct {
	Calls    symbols           `json:"calls" doc:"What may not be used."`
	Replace  map[symbol]symbol `json:"replace" doc:"More of the same, each with a member of a package that can stand in its place unchanged. The fix puts it there."`
	SkipMain bool              `json:"skip_main" doc:"Leave package main alone."`
}

func forbiddenCall() kind {
	const doc = `Reports each use of a forbidden function, method, variable or type, called or not.

A package is recognised under any import name, dot imports included. Only methods need types.`
	return define("forbiddencall", doc, forbiddenCallOptions{}, forbiddenCallOptions.check)
}

func (o forbiddenCallOptions) validate() error {
	if len(o.Calls)+len(o.Replace) == 0 {
		return optionError("calls", `nothing is forbidden; give calls or replace, such as calls: ["time.Sleep"]`)
	}
	for _, from := range slices.SortedFunc(maps.Keys(o.Replace), func(a, b symbol) int { return strings.Compare(a.String(), b.String()) }) {
		for _, s := range []symbol{from, o.Replace[from]} {
			if s.owner == "" || s.isMethod() || strings.Contains(s.String(), "*") {
				return optionError("replace", `option replace: %q is not one member of a package, such as "io.ReadAll"; list it under calls`, s)
			}
		}
	}
	return nil
}

func (o forbiddenCallOptions) check(f *file) {
	if o.SkipMain && f.isMain() {
		return
	}
	forbidden := slices.AppendSeq(slices.Clone(o.Calls), maps.Keys(o.Replace))
	ast.PreorderStack(f.Syntax, nil, func(node ast.Node, stack []ast.Node) bool {
		id, ok := node.(*ast.Ident)
		if !ok || !slices.ContainsFunc(forbidden, func(s symbol) bool { return s.named(id.Name) }) {
			return true
		}
		parent := stack[len(stack)-1]
		if selector, ok := parent.(*ast.SelectorExpr); ok && selector.Sel == id {
			o.checkSelector(f, selector, forbidden)
		} else if isUse(id, parent) {
			o.checkBare(f, id, forbidden)
		}
		return true
	})
}

func (o forbiddenCallOptions) checkSelector(f *file, selector *ast.SelectorExpr, forbidden symbols) {
	if found, ok := f.member(selector); ok {
		if forbidden.has(found) {
			o.report(f, selector, found)
		}
		return
	}
	if !slices.ContainsFunc(forbidden, func(s symbol) bool { return (s.isMethod() || s.owner == "*") && s.named(selector.Sel.Name) }) {
		return
	}
	if loaded := f.types(selector); loaded != nil {
		names := methodNames(loaded.Info, selector)
		if i := slices.IndexFunc(names, forbidden.has); i >= 0 {
			o.report(f, selector.Sel, names[i])
		}
	}
}

// isUse reports whether an identifier surely refers to something, and does not declare it or name a field or a label.
func isUse(id *ast.Ident, parent ast.Node) bool {
	switch p := parent.(type) {
	case *ast.Field:
		return p.Type == id
	case *ast.ValueSpec:
		return !slices.Contains(p.Names, id)
	case *ast.TypeSpec:
		return p.Name != id
	case *ast.KeyValueExpr:
		return p.Key != id
	case *ast.AssignStmt:
		return p.Tok != token.DEFINE || !slices.Contains(p.Lhs, ast.Expr(id))
	case *ast.RangeStmt:
		return p.X == id
	case *ast.File, *ast.ImportSpec, *ast.FuncDecl, *ast.LabeledStmt, *ast.BranchStmt:
		return false
	}
	return true
}

// checkBare looks at a name without a qualifier: a builtin, or one from a dot import.
func (o forbiddenCallOptions) checkBare(f *file, id *ast.Ident, forbidden symbols) {
	if found := (symbol{name: id.Name}); forbidden.has(found) && f.isBuiltin(id) {
		o.report(f, id, found)
	}
	for _, spec := range f.Syntax.Imports {
		found := symbol{source.ImportPath(spec), id.Name}
		if source.ImportName(spec) != "." || !id.IsExported() || !forbidden.has(found) {
			continue
		}
		exports := !source.IsStandard(found.owner) || source.StandardExports(found.owner, id.Name)
		if exports && f.Local(id.Name, id.Pos()) == nil && !f.packageDeclares(id.Name) {
			o.report(f, id, found)
		}
	}
}

func (o forbiddenCallOptions) report(f *file, at ast.Expr, found symbol) {
	message := found.short() + " is forbidden here"
	to, ok := o.Replace[found]
	if !ok {
		f.report(at, "%s", message)
		return
	}
	var edits []analysis.TextEdit
	if name, imports, ok := f.importAt(to.owner, at.Pos()); ok {
		edits = append(imports, replace(at, name+"."+to.name))
	}
	f.reportFix(at, fmt.Sprintf("%s; use %s", message, to.short()), "use "+to.short(), edits...)
}

// importAt returns the name of a package at a position and the edits that import it, or false if the name is taken.
func (f *file) importAt(importPath string, pos token.Pos) (string, []analysis.TextEdit, bool) {
	name := source.PackageName(importPath)
	for _, spec := range f.Syntax.Imports {
		if imported := source.ImportName(spec); source.ImportPath(spec) == importPath && imported != "_" && imported != "." {
			return imported, nil, f.Local(imported, pos) == nil
		}
	}
	if slices.ContainsFunc(f.Syntax.Imports, func(spec *ast.ImportSpec) bool { return source.ImportName(spec) == name }) ||
		f.Local(name, pos) != nil || f.packageDeclares(name) {
		return "", nil, false
	}
	return name, []analysis.TextEdit{f.AddImport(name, importPath)}, true
}
