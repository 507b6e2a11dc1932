package guides

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Linters is what a project's linters and CI are set to check. The zero value checks nothing.
type Linters struct {
	golangci  golangci
	ruff      ruff
	eslint    eslint
	hooks     []string // of pre-commit
	workflows string
}

// ReadLinters reads the settings at the root of a tree. Its error names the files that it could not use, and the rest still count.
func ReadLinters(tree fs.FS) (Linters, error) {
	l := Linters{eslint: readESLint(tree)}
	var problems [3]error
	l.golangci, problems[0] = readGolangci(tree)
	l.ruff, problems[1] = readRuff(tree)
	l.hooks, problems[2] = readHooks(tree)
	workflows, _ := fs.Glob(tree, ".github/workflows/*.y*ml") // The pattern is valid.
	for _, name := range workflows {
		l.workflows += read(tree, name)
	}
	return l, errors.Join(problems[:]...)
}

// A Ban is what a convention forbids by name.
type Ban struct {
	Modules []string
	Names   []string // with their packages, as in errors.Wrap or typing.Optional
}

// Enforcing returns the checks that run and that test what a convention asks.
// A linter of golangci-lint goes by its bare name, and any other check starts with its tool's.
func (l Linters) Enforcing(c rules.Convention, banned Ban) []string {
	hint, found := catalog.Hints(c.ID), []string{}
	covers := func(language lang.Language) bool { return language.MayMatch(c.Paths) }
	if len(banned.Modules)+len(banned.Names) == 0 {
		banned = BannedBy(c)
	}
	if covers(lang.Go) {
		found = append(found, l.golangci.enforcing(c.ID, hint.Linters, banned)...)
	}
	if covers(lang.Python) {
		found = append(found, prefixed("ruff ", l.ruff.enforcing(hint.Ruff, banned))...)
	}
	if covers(lang.JavaScript) || covers(lang.TypeScript) {
		found = append(found, prefixed("ESLint ", l.eslint.enforcing(hint.ESLint, banned))...)
	}
	found = append(found, prefixed("pre-commit ", among(hint.PreCommit, func(hook string) bool { return slices.Contains(l.hooks, hook) }))...)
	for _, action := range actionsFor(c.ID) {
		if regexp.MustCompile(`(?m)^[ -]*uses: *["']?` + action + `@`).MatchString(l.workflows) {
			found = append(found, "workflow "+action)
		}
	}
	return found
}

func actionsFor(id string) []string {
	return map[string][]string{
		"title-conventional":  {"amannn/action-semantic-pull-request"},
		"commit-conventional": {"wagoid/commitlint-github-action"},
		"commit-signed-off":   {"tim-actions/dco"},
	}[id]
}

func among(items []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return !keep(item) })
}

func all(items []string, holds func(string) bool) bool {
	return len(items) > 0 && len(among(items, holds)) == len(items)
}

func prefixed(tool string, checks []string) []string {
	for i := range checks {
		checks[i] = tool + checks[i]
	}
	return checks
}

var plainName = lazy.Regexp(`^(\w+(?:\.\w+)*)(?:\(\$\*\w*\))?$`)

// BannedBy returns what a rule forbids outright.
func BannedBy(c rules.Convention) Ban {
	var b Ban
	r := c.Rule
	if r == nil || r.Where != "" || len(r.Relations()) > 0 {
		return b
	}
	for _, pattern := range r.Pattern {
		m := plainName().FindStringSubmatch(pattern)
		if m == nil {
			return Ban{}
		}
		name := m[1]
		if qualifier, member, _ := strings.Cut(name, "."); r.Imports[qualifier] != "" {
			name = r.Imports[qualifier] + "." + member
		}
		b.Names = append(b.Names, name)
	}
	// The options were validated when the rule was compiled; an absent one is only empty.
	switch r.Analyzer {
	case "forbiddencall":
		_ = json.Unmarshal(r.Options["calls"], &b.Names)
	case "forbiddenimport":
		var replaced map[string]string
		_ = json.Unmarshal(r.Options["imports"], &b.Modules)
		_ = json.Unmarshal(r.Options["replace"], &replaced)
		b.Modules = append(b.Modules, slices.Sorted(maps.Keys(replaced))...)
		for i, module := range b.Modules {
			b.Modules[i] = strings.TrimSuffix(module, "/...")
		}
	}
	return b
}
