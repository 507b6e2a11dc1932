package analyzers

import (
	"go/ast"
	"slices"
)

type alwaysNilOptions struct {
	Exported bool `json:"exported" doc:"Also look at exported names, which an interface in another package may dictate."`
}

func alwaysNil() kind {
	const doc = `Reports a function whose error result is always nil.

One is let off if its package does anything with the name but call it, since an interface, a function type or a twin for another platform may then dictate the signature.`
	return define("alwaysnil", doc, alwaysNilOptions{}, alwaysNilOptions.check)
}

func (o alwaysNilOptions) check(f *file) {
	counted := map[*ast.File]*mentionCount{}
	for _, d := range f.declared([]string{"func", "method"}, true) {
		decl := d.node.(*ast.FuncDecl)
		if decl.Body == nil || !returnsError(decl.Type) || d.IsExported() && !o.Exported || d.isStandardMethod() {
			continue
		}
		// A deferred function may set a named result.
		names := decl.Type.Results.List[len(decl.Type.Results.List)-1].Names
		if len(names) > 0 && mentions(decl.Body, names[len(names)-1].Name) {
			continue
		}
		returns := ownNodes[*ast.ReturnStmt](decl.Body)
		if len(returns) > 0 && !slices.ContainsFunc(returns, func(s *ast.ReturnStmt) bool { return !returnsNilError(s) }) && f.onlyCalled(d, counted) {
			f.report(d, "%s %s never returns an error", d.noun(), d.Name)
		}
	}
}

// onlyCalled reports whether every other mention of a function's name in its package is a call, or the method of another type.
func (f *file) onlyCalled(d declaration, counted map[*ast.File]*mentionCount) bool {
	others := -1 // The declaration itself.
	for syntax := range f.packageFiles(d.Name) {
		if counted[syntax] == nil {
			counted[syntax] = countMentions(syntax)
		}
		others += counted[syntax].loose[d.Name] + counted[syntax].declared[[2]string{d.owner, d.Name}]
	}
	return others == 0
}

// A mentionCount counts the names in one file.
type mentionCount struct {
	loose    map[string]int    // mentions that neither call nor declare a function
	declared map[[2]string]int // functions, by receiver and name
}

func countMentions(syntax *ast.File) *mentionCount {
	count := &mentionCount{map[string]int{}, map[[2]string]int{}}
	for node := range ast.Preorder(syntax) {
		switch n := node.(type) {
		case *ast.Ident:
			count.loose[n.Name]++
		case *ast.FuncDecl:
			count.loose[n.Name.Name]--
			count.declared[[2]string{receiverOf(n), n.Name.Name}]++
		case *ast.CallExpr:
			count.loose[lastName(n.Fun)]--
		}
	}
	return count
}
