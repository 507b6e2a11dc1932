package export

import (
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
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

var holeName = lazy.Regexp(`\$\*?\w+`)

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
		shared, group.read = append(shared, filter), append(group.read, part.subjects()...)
	}
	var body strings.Builder
	for i, text := range c.Rule.Pattern {
		group.filters = slices.Clone(shared)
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
			report += " Fix: " + holeName().ReplaceAllStringFunc(oneLine(fixes[min(i, len(fixes)-1)]), func(hole string) string {
				return "$" + guardName(strings.TrimLeft(hole, "$*"))
			})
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
			"It does not see struct tags, so a field matches whether it has one or not. A hole for the value of a switch does not match a type switch.",
			"Where a hole recurs, it compares code as it is written, with its parentheses and quotes.",
			"A fix is shown, not applied, since ruleguard cannot mend imports.",
		}, neverWarns("golangci-lint", g.conventions), onlyInGo(g.conventions), g.differences),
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
