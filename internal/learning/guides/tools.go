package guides

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
)

// ruff is a project's settings for the Python linter. The zero value selects nothing.
type ruff struct {
	selected, ignored, banned []string
}

type ruffLint struct {
	Select, Ignore []string
	ExtendSelect   []string `toml:"extend-select"`
	ExtendIgnore   []string `toml:"extend-ignore"`
	Imports        struct {
		Banned map[string]struct{ Msg string } `toml:"banned-api"`
	} `toml:"flake8-tidy-imports"`
}

// ruffSettings has the keys under lint, and at the top where they stood before.
type ruffSettings struct {
	ruffLint
	Lint ruffLint
}

func readRuff(tree fs.FS) (ruff, error) {
	var project struct{ Tool struct{ Ruff *ruffSettings } }
	var err error
	name := "pyproject.toml"
	if own := cmp.Or(read(tree, ".ruff.toml"), read(tree, "ruff.toml")); own != "" {
		name, project.Tool.Ruff = "ruff.toml", &ruffSettings{}
		err = toml.Unmarshal([]byte(own), project.Tool.Ruff)
	} else {
		err = toml.Unmarshal([]byte(read(tree, name)), &project)
	}
	if err != nil {
		return ruff{}, fmt.Errorf("%s: %w", name, err)
	}
	var r ruff
	settings := project.Tool.Ruff
	if settings == nil {
		return r, nil
	}
	if settings.Select == nil && settings.Lint.Select == nil {
		r.selected = []string{"E4", "E7", "E9", "F"}
	}
	for _, lint := range []ruffLint{settings.ruffLint, settings.Lint} {
		r.selected = slices.Concat(r.selected, lint.Select, lint.ExtendSelect)
		r.ignored = slices.Concat(r.ignored, lint.Ignore, lint.ExtendIgnore)
		for name := range lint.Imports.Banned {
			r.banned = append(r.banned, name)
		}
	}
	return r, nil
}

// runs follows ruff: the longest selector that fits a code decides. "E" selects E501, and not ERA001.
func (r ruff) runs(code string) bool {
	longest := func(selectors []string) int {
		length := -1
		for _, s := range selectors {
			rest, fits := strings.CutPrefix(code, s)
			if s == "ALL" {
				length = max(length, 0)
			} else if fits && (rest == "" || s == "PL" || unicode.IsDigit(rune(rest[0]))) {
				length = max(length, len(s))
			}
		}
		return length
	}
	return longest(r.selected) > longest(r.ignored)
}

func (r ruff) enforcing(codes []string, b Ban) []string {
	names := slices.Concat(b.Modules, b.Names)
	for code, covered := range map[string][]string{
		"TID251": r.banned, "UP007": {"typing.Union"}, "UP045": {"typing.Optional"},
		"UP006": {"typing.Dict", "typing.FrozenSet", "typing.List", "typing.Set", "typing.Tuple", "typing.Type"},
	} {
		if all(names, func(name string) bool { return slices.Contains(covered, name) }) {
			codes = append(slices.Clone(codes), code)
		}
	}
	return slices.Sorted(slices.Values(among(codes, r.runs)))
}

// eslint holds the rules that are turned on for all files, with the text that follows each.
// Its settings are a program, which lore does not run, so rules that a preset brings are not known.
type eslint map[string]string

var (
	ruleSetting = lazy.Regexp(`["']?([@\w/-]+)["']?\s*:\s*(?:\[\s*)?["']?(error|warn|off|[012])\b`)
	lineComment = lazy.Regexp(`(?m)^\s*(//|#).*$`)
	someFiles   = lazy.Regexp(`\bfiles["']?\s*:\s*\[?\s*["'][^*]`)
)

func readESLint(tree fs.FS) eslint {
	names, _ := fs.Glob(tree, "eslint.config.*") // The patterns are valid.
	older, _ := fs.Glob(tree, ".eslintrc*")
	if names = append(names, older...); len(names) == 0 {
		return nil
	}
	text := lineComment().ReplaceAllString(read(tree, names[0]), "")
	on := eslint{}
	settings := ruleSetting().FindAllStringSubmatchIndex(text, -1)
	for i, at := range settings {
		if someFiles().MatchString(objectAround(text[:at[0]])) {
			continue
		}
		end := len(text)
		if i+1 < len(settings) {
			end = settings[i+1][0]
		}
		rule, level := text[at[2]:at[3]], text[at[4]:at[5]]
		if level == "off" || level == "0" {
			delete(on, rule)
		} else {
			on[rule] = text[at[1]:end]
		}
	}
	return on
}

// objectAround returns the start of the object whose `rules` are open at the end of a text.
func objectAround(text string) string {
	depth := 0
	for i := len(text) - 1; i >= 0; i-- {
		switch text[i] {
		case '}':
			depth++
		case '{':
			depth--
		}
		if depth == -2 {
			return text[i:]
		}
	}
	return text
}

func (e eslint) enforcing(rules []string, b Ban) []string {
	// The catalogue names a rule without its plugin.
	found := among(slices.Sorted(maps.Keys(e)), func(rule string) bool { return slices.Contains(rules, path.Base(rule)) })
	restricted := func(module string) bool {
		return regexp.MustCompile(`["']` + regexp.QuoteMeta(module) + `["']`).MatchString(e["no-restricted-imports"])
	}
	if all(b.Modules, restricted) {
		found = append(found, "no-restricted-imports")
	}
	builtIn := strings.Fields("assert buffer child_process crypto dns events fs fs/promises http https module net os path perf_hooks process readline stream tls url util worker_threads zlib")
	if all(b.Modules, func(module string) bool { return slices.Contains(builtIn, module) }) {
		found = append(found, among([]string{"n/prefer-node-protocol", "unicorn/prefer-node-protocol"}, func(rule string) bool { return e[rule] != "" })...)
	}
	if all(b.Names, func(name string) bool { return strings.HasPrefix(name, "console.") }) && e["no-console"] != "" && !strings.Contains(e["no-console"], "allow") {
		found = append(found, "no-console")
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

// readHooks returns the hooks that pre-commit runs unasked.
func readHooks(tree fs.FS) ([]string, error) {
	const name = ".pre-commit-config.yaml"
	var config struct {
		Repos []struct {
			Hooks []struct {
				ID, Files string
				Stages    []string
			}
		}
	}
	if err := yaml.Unmarshal([]byte(read(tree, name)), &config); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var hooks []string
	for _, repo := range config.Repos {
		for _, hook := range repo.Hooks {
			if hook.Files == "" && !slices.Equal(hook.Stages, []string{"manual"}) {
				hooks = append(hooks, hook.ID)
			}
		}
	}
	return hooks, nil
}
