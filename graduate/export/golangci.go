package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/rules"
)

// A golangci is settings for the linters that golangci-lint already has.
type golangci struct {
	exclude     []string
	config      lintConfig
	conventions []rules.Convention
	differences []string
}

type forbidden struct {
	Pattern string `yaml:"pattern"`
	Pkg     string `yaml:"pkg"`
	Msg     string `yaml:"msg"`
}

type depguardRule struct {
	ListMode string   `yaml:"list-mode"`
	Deny     []denied `yaml:"deny"`
}

type denied struct {
	Pkg  string `yaml:"pkg"`
	Desc string `yaml:"desc"`
}

func (g *golangci) add(c rules.Convention) error {
	g.conventions = append(g.conventions, c)
	err := g.addRule(c)
	if errors.Is(err, errNoLinter) {
		return g.addCounterpart(c)
	}
	return err
}

// addRule takes a rule that some linter can be given in its own terms.
func (g *golangci) addRule(c rules.Convention) error {
	r := c.Rule
	replaced := slices.Sorted(maps.Keys(option[map[string]string](r, "replace")))
	switch {
	case r.Kind() == rules.PatternRule:
		return g.addPattern(c)
	case r.Analyzer == "forbiddencall" && !option[bool](r, "skip_main"):
		return g.forbid(c, append(listOption(r, "calls"), replaced...))
	case r.Analyzer == "forbiddenimport":
		return g.deny(c, append(listOption(r, "imports"), replaced...))
	case r.Analyzer == "importboundary" && len(listOption(r, "allow")) == 0:
		if from := folderGlobs(listOption(r, "from")); len(from) > 0 {
			if len(c.Paths) > 0 && !slices.Contains(c.Paths, "**/*.go") {
				return errors.New("it has both paths and from; use one")
			}
			c.Paths = from
		}
		c.Exclude = slices.Concat(c.Exclude, folderGlobs(listOption(r, "except")))
		return g.deny(c, listOption(r, "deny"))
	}
	return g.addPass(c)
}

// addPass takes the analyzers of golang.org/x/tools that golangci-lint has too.
func (g *golangci) addPass(c rules.Convention) error {
	name, settings := c.Rule.Analyzer, &g.config.Linters.Settings.Govet
	linter, text := "modernize", ""
	if name != "modernize" {
		var vet []string // The modernizers come after the passes of go vet.
		for _, info := range analyzers.List() {
			if info.Name == "modernize" {
				break
			}
			if info.External {
				vet = append(vet, info.Name)
			}
		}
		if !slices.Contains(vet, name) {
			return errNoLinter
		}
		linter, text, settings.DisableAll, settings.Enable = "govet", "^"+name+":", true, append(settings.Enable, name)
	}
	if i := slices.IndexFunc(g.conventions, func(other rules.Convention) bool { return other.Rule.Analyzer == name }); g.conventions[i].ID != c.ID {
		return fmt.Errorf("%s runs %s too, and golangci-lint cannot tell the two apart", g.conventions[i].ID, name)
	}
	g.differences = append(g.differences, fmt.Sprintf("%s runs golangci-lint's version of %s, which may know more or fewer cases.", c.ID, name))
	return g.config.enable(linter, text, c)
}

// addPattern takes patterns that only name something: an import, a member of a package, or any call of one.
func (g *golangci) addPattern(c rules.Convention) error {
	if _, err := compileGo(c); err != nil {
		return err
	}
	compiled, c, where, err := patternAndConditions(c)
	if err != nil || len(where) > 0 {
		return errNoLinter
	}
	var symbols, imports []string
	calls := false
	for i := range c.Rule.Pattern {
		n := compiled.Syntax(i)
		if n.Kind == "call" && len(n.Children[1].Children) == 1 && onlyRuns(n.Children[1].Children) {
			n, calls = n.Children[0], true
		}
		switch {
		case n.Builtin:
			symbols = append(symbols, n.Text)
		case n.Kind == "selector" && len(n.Children[0].Paths) > 0:
			member := map[bool]string{false: n.Children[1].Text, true: "*"}[n.Children[1].Kind == "hole"]
			for _, owner := range n.Children[0].Paths {
				symbols = append(symbols, owner+"."+member)
			}
		case importedPath(n) != "":
			imports = append(imports, importedPath(n))
		default:
			return errNoLinter
		}
	}
	if calls {
		g.differences = append(g.differences, c.ID+" also reports its functions where they are passed as values and not called.")
	}
	if len(imports) == 0 {
		return g.forbid(c, symbols)
	}
	if len(symbols) > 0 {
		return errNoLinter
	}
	return g.deny(c, imports)
}

func importedPath(n *pattern.Node) string {
	if n.Kind != "decl" || n.Text != "import" || len(n.Children[0].Children) != 1 {
		return ""
	}
	if spec := n.Children[0].Children[0]; spec.Kind == "import" && len(spec.Children[0].Children) == 0 && spec.Children[1].Kind == "literal" {
		return strings.Trim(spec.Children[1].Text, "\"`")
	}
	return ""
}

func (g *golangci) forbid(c rules.Convention, symbols []string) error {
	settings := &g.config.Linters.Settings.Forbidigo
	for _, symbol := range symbols {
		dot := strings.LastIndexByte(symbol, '.')
		owner, name := symbol[:max(dot, 0)], strings.ReplaceAll(symbol[dot+1:], "*", `\w*`)
		if owner == "*" || strings.Contains(owner, "(") || token.IsExported(strings.TrimPrefix(path.Ext(owner), ".")) {
			return fmt.Errorf("forbidigo finds the method %s by other rules of embedding than lore's", symbol)
		}
		if owner != "" {
			name = `\w+\.` + name
		}
		settings.AnalyzeTypes, settings.Forbid = true, append(settings.Forbid, forbidden{"^" + name + "$", exactly(owner), message(c)})
	}
	return g.config.enable("forbidigo", tagged(c), c)
}

func (g *golangci) deny(c rules.Convention, packages []string) error {
	settings := &g.config.Linters.Settings.Depguard
	if settings.Rules == nil {
		settings.Rules = map[string]depguardRule{}
	}
	lists := 0
	for _, name := range packages {
		parent, subtree := strings.CutSuffix(name, "/...")
		if strings.Contains(parent, "...") {
			return fmt.Errorf("depguard matches only the start of an import path, and %s is more than that", name)
		}
		// depguard compares an import with only the nearest entry of a list, so each entry gets a list of its own.
		prefixes := []string{parent + "$"}
		if subtree {
			prefixes = append(prefixes, parent+"/")
		}
		for _, prefix := range prefixes {
			lists++
			settings.Rules[fmt.Sprintf("%s-%d", c.ID, lists)] = depguardRule{"lax", []denied{{prefix, message(c)}}}
		}
	}
	return g.config.enable("depguard", tagged(c), c)
}

func (g *golangci) result() (*Result, error) {
	r := &Result{
		Usage:       []string{"Run golangci-lint run --config DIR/golangci.yml, or export with --merge to add the settings to your own file. They are for version 2.12 or later."},
		Differences: slices.Concat([]string{wholeTree, lintIgnores}, neverWarns("golangci-lint", g.conventions), onlyInGo(g.conventions), g.differences),
	}
	header := Golangci.header("#", r)
	for _, c := range g.conventions {
		header += comment("#", story(c)...) + "\n"
	}
	return r, g.config.addTo(r, header, g.exclude)
}

// option reads an analyzer's setting, which package check has validated.
func option[T any](r *rules.Rule, name string) (value T) {
	_ = json.Unmarshal(r.Options[name], &value)
	return value
}

func listOption(r *rules.Rule, name string) []string { return option[rules.Strings](r, name) }

// folderGlobs turns package patterns for folders, such as pkg/..., into globs for the files in them.
func folderGlobs(folders []string) []string {
	var globs []string
	for _, folder := range folders {
		folder = regexp.MustCompile(`(^|/)\.\.\.($|/)`).ReplaceAllString(folder, "$1**$2")
		globs = append(globs, path.Join(strings.ReplaceAll(folder, "...", "{*,*/**}"), "*.go"))
	}
	return globs
}
