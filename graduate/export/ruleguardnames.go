package export

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/analyzers/source"
)

// names says to ruleguard what the packages, builtins and holes of a pattern mean.
func (g *guardGroup) names(n *pattern.Node, called bool) {
	switch {
	case n.Kind == "selector" && n.Children[0].Qualifier:
		g.qualifier(n.Children[0], n.Children[1], called)
		g.names(n.Children[1], false)
		return
	case n.Builtin && called:
		if _, isFunction := types.Universe.Lookup(n.Text).(*types.Builtin); isFunction {
			hole := g.hole(n)
			g.filters = append(g.filters, fmt.Sprintf(`%s.Text == %q && %[1]s.Object.Is("Builtin")`, hole, n.Text))
		}
	case (n.Kind == "hole" || isRun(n)) && guardName(n.Text) != n.Text && !g.edited(n):
		start, end := extent(n)
		g.edits = append(g.edits, guardEdit{start, end, []string{g.text[start:end] + "_"}})
	}
	for i, child := range n.Children {
		g.names(child, n.Kind == "call" && i == 0)
	}
}

// guardName is ruleguard's name for a hole, which cannot be a keyword there.
func guardName(hole string) string {
	if token.IsKeyword(hole) {
		return hole + "_"
	}
	return hole
}

// qualifier leaves a call of a known package's function to ruleguard, which resolves no other name.
func (g *guardGroup) qualifier(x, member *pattern.Node, called bool) {
	if called && member.Kind == "ident" && len(x.Paths) > 0 {
		edit := guardEdit{start: x.Offset, end: x.Offset + len(x.Text)}
		for _, path := range x.Paths {
			edit.choices = append(edit.choices, g.importAs(path, x.Text))
		}
		g.edits = append(g.edits, edit)
		return
	}
	if len(x.Paths) > 0 || member.Kind == "hole" || member.Text[0] <= 'Z' {
		g.byName = append(g.byName, x.Text+"."+map[bool]string{false: member.Text, true: "*"}[member.Kind == "hole"])
	}
	if len(x.Paths) == 0 && len(source.StandardPaths(x.Text)) == 0 {
		return
	}
	hole := g.hole(x)
	g.filters = append(g.filters, fmt.Sprintf("%s.Text == %q", hole, x.Text))
	if len(x.Paths) > 0 {
		var imports []string
		for _, path := range x.Paths {
			imports = append(imports, fmt.Sprintf("m.File().Imports(%q)", path))
		}
		g.filters = append(g.filters, fmt.Sprintf(`%s.Object.Is("PkgName") && (%s)`, hole, strings.Join(imports, " || ")))
	}
}

// hole turns an identifier of the pattern into a hole, and returns the filter's name for it.
func (g *guardGroup) hole(id *pattern.Node) string {
	name := fmt.Sprintf("name%d_", len(g.edits)+1)
	g.edits = append(g.edits, guardEdit{id.Offset, id.Offset + len(id.Text), []string{"$" + name}})
	return fmt.Sprintf("m[%q]", name)
}

// importAs returns the name under which the group's patterns know a package.
func (g *guardGroup) importAs(path, name string) string {
	for g.imports[name] != "" && g.imports[name] != path {
		name += "_"
	}
	g.imports[name] = path
	return name
}
