package analyzers

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

type importBoundaryOptions struct {
	From   []string `json:"from" doc:"Patterns of the folders inside the boundary, from the repository's root (under go vet, the module's). Absent means all."`
	Except []string `json:"except" doc:"Patterns of folders that are let off."`
	Deny   []string `json:"deny" doc:"Patterns of the packages that they may not import. Absent means everything outside the standard library."`
	Allow  []string `json:"allow" doc:"Patterns of the packages that they may import all the same."`
}

func importBoundary() kind {
	const doc = `Reports imports that cross a boundary between the layers of a project.`
	return define("importboundary", doc, importBoundaryOptions{}, importBoundaryOptions.check)
}

func (o importBoundaryOptions) validate() error {
	if len(o.Deny)+len(o.Allow) == 0 {
		return optionError("deny", `there is no boundary; give deny or allow, such as deny: [".../internal/..."]`)
	}
	return cmp.Or(validPatterns("from", o.From), validPatterns("except", o.Except), validPatterns("deny", o.Deny), validPatterns("allow", o.Allow))
}

func (o importBoundaryOptions) check(f *file) {
	folder := f.relativeFolder()
	if len(o.From) > 0 && !matchFolder(o.From, folder) || matchFolder(o.Except, folder) {
		return
	}
	for _, spec := range f.Syntax.Imports {
		imported := source.ImportPath(spec)
		denied := matchPackage(o.Deny, imported) || len(o.Deny) == 0 && !source.IsStandard(imported)
		if denied && !matchPackage(o.Allow, imported) {
			f.report(spec.Path, "package %s may not import %s", f.Syntax.Name.Name, imported)
		}
	}
}

// matchFolder also accepts a pattern that starts with "./" or, for a folder at the root, with ".../".
func matchFolder(patterns []string, folder string) bool {
	return matchPackage(patterns, folder) || matchPackage(patterns, "./"+folder)
}

func (f *file) relativeFolder() string {
	if !filepath.IsAbs(filepath.FromSlash(f.Path)) || f.pass.Module == nil {
		return path.Dir(f.Path)
	}
	importPath := f.pass.Pkg.Path()
	if strings.HasSuffix(f.Syntax.Name.Name, "_test") {
		importPath = strings.TrimSuffix(importPath, "_test")
	}
	return path.Join(".", strings.TrimPrefix(importPath, f.pass.Module.Path))
}
