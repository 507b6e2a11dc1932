package gotypes

import (
	"context"
	"path"

	"github.com/lore/lore/analyzers/source"
)

// overlay returns a view in which an import path means p.
func (v *view) overlay(importPath string, p *pkg) *view {
	o := *v
	o.under, o.subject, o.reach = v, importPath, map[string]bool{}
	o.packages = map[string]outcome[*pkg]{importPath: {value: p}}
	return &o
}

// reaches reports whether a package of the tree imports the overlay's subject, directly or not.
func (v *view) reaches(ctx context.Context, importPath string) bool {
	if importPath == v.subject {
		return true
	}
	if found, ok := v.reach[importPath]; ok {
		return found
	}
	v.reach[importPath] = false
	if !v.modules.hasLocal(importPath) {
		return false
	}
	p, err := v.under.open(ctx, importPath)
	if err != nil {
		return false
	}
	for _, f := range p.files {
		for _, spec := range f.syntax.Imports {
			if v.reaches(ctx, source.ImportPath(spec)) {
				v.reach[importPath] = true
				return true
			}
		}
	}
	return false
}

// hasLocal reports whether the likeliest provider of an import path is in the tree.
func (m *modules) hasLocal(importPath string) bool {
	for prefix := importPath; prefix != "." && prefix != "/"; prefix = path.Dir(prefix) {
		if p, ok := m.providers[prefix]; ok {
			return p.dir != ""
		}
	}
	return false
}
