package export

import (
	"errors"
	"fmt"
	"go/format"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/rules"
)

// A ruleguard is a rules file for gocritic's ruleguard check, with the golangci-lint settings that run it.
type ruleguard struct {
	exclude     []string
	config      lintConfig
	conventions []rules.Convention
	functions   []string
	differences []string
}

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

func (g *ruleguard) add(c rules.Convention) error {
	compiled, c, where, err := patternAndConditions(c)
	if err != nil {
		return err
	}
	group := &guardGroup{rule: c.Rule, imports: map[string]string{}}
	var shared []string
	for _, part := range where {
		filter, err := group.condition(part)
		if err != nil {
			return err
		}
		shared = append(shared, filter)
	}
	var body strings.Builder
	for i, text := range c.Rule.Pattern {
		group.edits, group.filters = nil, slices.Clone(shared)
		variants, err := group.variants(text, compiled.Syntax(i))
		if err != nil {
			return err
		}
		for j, variant := range variants {
			variants[j] = goString(strings.TrimSpace(variant))
		}
		fmt.Fprintf(&body, "m.Match(%s).\n", strings.Join(variants, ",\n"))
		if len(group.filters) > 0 {
			fmt.Fprintf(&body, "Where(%s).\n", strings.Join(group.filters, " &&\n"))
		}
		report := unexpanded(oneLine(c.Summary))
		if fixes := c.Rule.Fix; len(fixes) > 0 {
			report += " Fix: " + strings.ReplaceAll(oneLine(fixes[min(i, len(fixes)-1)]), "$*", "$")
		}
		fmt.Fprintf(&body, "Report(%s)\n", goString(report+" ["+c.ID+"]"))
	}
	var imports strings.Builder
	for _, name := range slices.Sorted(maps.Keys(group.imports)) {
		fmt.Fprintf(&imports, "m.ImportAs(%q, %q)\n", group.imports[name], name)
	}
	if slices.Sort(group.byName); len(group.byName) > 0 {
		g.differences = append(g.differences, fmt.Sprintf("%s misses %s where the package is imported under another name.", c.ID, strings.Join(slices.Compact(group.byName), ", ")))
	}
	g.conventions = append(g.conventions, c)
	g.functions = append(g.functions, fmt.Sprintf("%sfunc %sRule(m dsl.Matcher) {\n%s%s}\n", comment("//", story(c)...), camel(c.ID), &imports, &body))
	return g.config.enable("gocritic", tagged(c), c)
}

// variants returns the patterns that together say to ruleguard what one says to lore.
func (g *guardGroup) variants(text string, root *pattern.Node) ([]string, error) {
	switch {
	case root.Kind == "case":
		return nil, errors.New("ruleguard cannot match a case without its switch")
	case root.Kind == "decl" && root.Text == "import": // ruleguard has no pattern for one, but it does look inside.
		if importedPath(root) == "" {
			return nil, errors.New("ruleguard can match an import only by its path")
		}
		g.filters = append(g.filters, `m["$$"].Node.Parent().Is("ImportSpec")`)
		return []string{strconv.Quote(importedPath(root))}, nil
	case root.Kind == "interface": // To ruleguard, any is interface{} too.
		g.filters = append(g.filters, `m["$$"].Node.Is("InterfaceType")`)
	case root.Kind == "func" && len(root.Children[5].Children) == 0:
		text = strings.TrimSpace(text) + " { $*_ }"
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

func (g *ruleguard) result() (*Result, error) {
	r := &Result{
		Usage: []string{
			"With golangci-lint 2.12 or later, in the module to check:",
			"  go get github.com/quasilyte/go-ruleguard/dsl@v0.3.23",
			"  golangci-lint run --config DIR/golangci.yml",
		},
		Differences: slices.Concat([]string{
			wholeTree, lintIgnores,
			"Where several rules match one node, it reports only the first, even if that one's paths then drop the finding.",
			"It misses code that has parentheses or type arguments which the pattern lacks, names from dot imports, and the lines of a grouped declaration.",
			"It compares numbers by value, and takes a type or constant that is named like a predeclared one for that one.",
			"A fix is shown, not applied, since ruleguard cannot mend imports.",
		}, neverWarns("golangci-lint", g.conventions), g.differences),
	}
	const top = "//go:build ruleguard\n\n// Package gorules holds the project's conventions, for ruleguard.\npackage gorules\n\nimport \"github.com/quasilyte/go-ruleguard/dsl\"\n\n"
	data, err := format.Source([]byte(Ruleguard.header("//", r) + top + strings.Join(g.functions, "\n")))
	if err != nil {
		return nil, err
	}
	r.Files = []File{{Path: "rules.go", Data: data}}
	settings := &g.config.Linters.Settings.Gocritic
	settings.DisableAll, settings.EnabledChecks = true, []string{"ruleguard"}
	settings.Settings = map[string]map[string]string{"ruleguard": {"failOn": "all", "rules": "${config-path}/rules.go"}}
	return r, g.config.addTo(r, Ruleguard.header("#", &Result{Usage: r.Usage}), g.exclude)
}
