package export

import (
	"errors"
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/rules"
)

// A guardGroup is one convention on its way into a function of the rules file.
type guardGroup struct {
	rule    *rules.Rule
	imports map[string]string // paths, by the name that the patterns use
	byName  []string          // the members that are matched by their package's usual name

	edits   []guardEdit // of the pattern at hand
	filters []string
}

// A guardEdit replaces a part of a pattern. With several choices, it makes several patterns.
type guardEdit struct {
	start, end int
	choices    []string
}

// maxVariants bounds the patterns that one pattern becomes.
const maxVariants = 64

// variants returns the patterns that together say to ruleguard what one says to lore.
func (g *guardGroup) variants(text string, root *pattern.Node) ([]string, error) {
	switch {
	case root.Kind == "case":
		return nil, errors.New("ruleguard cannot match a case without its switch")
	case root.Kind == "literal" || root.Kind == "ident" || root.Kind == "decl" && root.Text == "import":
		return nil, errors.New("ruleguard never stops at an import, or at a name or a literal by itself")
	case root.Kind == "unary" && root.Children[0].Kind == "composite":
		// ruleguard would read &T{} as the end of an if's header, and a block.
		g.edits = append(g.edits, guardEdit{0, strings.Index(text, root.Text) + len(root.Text), []string{""}})
		g.filters = append(g.filters, `m["$$"].Node.Parent().Is("UnaryExpr")`)
	case (root.Kind == "unary" || root.Kind == "binary") && regexp.MustCompile(`(?s)^\s*[-+*&^<(].*\}\s*$`).MatchString(text):
		return nil, errors.New("ruleguard would read the pattern's last braces as a block")
	case root.Kind == "interface": // To ruleguard, any is interface{} too.
		g.filters = append(g.filters, `m["$$"].Node.Is("InterfaceType")`)
	case root.Kind == "func" && len(root.Children[5].Children) == 0:
		text = strings.TrimSpace(text) + " { $*_ }"
	}
	if mixesParameters(root) {
		return nil, errors.New("ruleguard cannot have a run beside a named parameter")
	}
	g.visit(root, false)
	slices.SortFunc(g.edits, func(a, b guardEdit) int { return b.start - a.start })
	variants := []string{text}
	for _, edit := range g.edits {
		var next []string
		for _, variant := range variants {
			for _, choice := range edit.choices {
				next = append(next, variant[:edit.start]+choice+variant[edit.end:])
			}
		}
		if variants = next; len(variants) > maxVariants {
			return nil, fmt.Errorf("it would take more than %d of ruleguard's patterns", maxVariants)
		}
	}
	return variants, nil
}

func mixesParameters(n *pattern.Node) bool {
	for _, list := range n.Children {
		has := func(kind string) bool {
			return slices.ContainsFunc(list.Children, func(item *pattern.Node) bool { return item.Kind == kind })
		}
		if (n.Kind == "func" || n.Kind == "functype") && has("run") && has("field") || mixesParameters(list) {
			return true
		}
	}
	return false
}

func (g *guardGroup) visit(n *pattern.Node, called bool) {
	switch {
	case n.Kind == "selector" && n.Children[0].Qualifier:
		g.qualifier(n.Children[0], n.Children[1], called)
		return
	case n.Builtin && called:
		if _, isFunction := types.Universe.Lookup(n.Text).(*types.Builtin); isFunction {
			hole := g.hole(n)
			g.filters = append(g.filters, fmt.Sprintf(`%s.Text == %q && %[1]s.Object.Is("Builtin")`, hole, n.Text))
		}
	case (n.Kind == "for" || n.Kind == "if") && len(n.Children[0].Children) == 1 && onlyRuns(n.Children[0].Children):
		// To ruleguard, each form of header is a statement of its own.
		run, choices := n.Children[0].Children[0], []string{"$*_; $_"}
		if n.Kind == "for" {
			choices = []string{"$*_; $*_; $*_", "range $_", "$_ := range $_", "$_, $_ := range $_", "$_ = range $_", "$_, $_ = range $_"}
		}
		g.edits = append(g.edits, guardEdit{run.Offset, run.Offset + len("$*"+run.Text), choices})
	}
	for i, child := range n.Children {
		g.visit(child, n.Kind == "call" && i == 0)
	}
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
