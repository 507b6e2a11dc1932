package guides

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Linters is a project's golangci-lint configuration, of version 1 or 2. The zero value runs nothing.
type Linters struct {
	all      bool
	enabled  []string
	disabled []string
	settings map[string]string // by linter, as YAML text
}

type golangciFile struct {
	Linters struct {
		Default         string
		Enable, Disable []string
		EnableAll       bool `yaml:"enable-all"`
		DisableAll      bool `yaml:"disable-all"`
		Settings        map[string]yaml.Node
	}
	Formatters struct{ Enable []string }
	Settings   map[string]yaml.Node `yaml:"linters-settings"`
}

// ReadLinters reads the configuration at the root of a tree. Its error names a file that it could not use.
func ReadLinters(tree fs.FS) (Linters, error) {
	for _, name := range []string{".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"} {
		text := read(tree, name)
		if text == "" {
			continue
		}
		file, err := parseGolangci(name, []byte(text))
		if err != nil {
			return Linters{}, fmt.Errorf("%s: %w", name, err)
		}
		l := Linters{
			all:     file.Linters.EnableAll || file.Linters.Default == "all",
			enabled: slices.Concat(file.Linters.Enable, file.Formatters.Enable), disabled: file.Linters.Disable,
			settings: map[string]string{},
		}
		if !file.Linters.DisableAll && (file.Linters.Default == "" || file.Linters.Default == "standard") {
			l.enabled = append(l.enabled, "errcheck", "govet", "ineffassign", "staticcheck", "unused")
		}
		for _, settings := range []map[string]yaml.Node{file.Settings, file.Linters.Settings} {
			for linter, node := range settings {
				if data, err := yaml.Marshal(&node); err == nil {
					l.settings[linter] = strings.ReplaceAll(string(data), `\`, "")
				}
			}
		}
		return l, nil
	}
	return Linters{}, nil
}

// parseGolangci reads TOML by way of YAML, in which the settings are then searched.
func parseGolangci(name string, data []byte) (file golangciFile, err error) {
	if strings.HasSuffix(name, ".toml") {
		var tree map[string]any
		if err := toml.Unmarshal(data, &tree); err != nil {
			return file, err
		}
		if data, err = yaml.Marshal(tree); err != nil {
			return file, err
		}
	}
	err = yaml.Unmarshal(data, &file)
	return file, err
}

func (l Linters) runs(linter string) bool {
	return (l.all || slices.Contains(l.enabled, linter)) && !slices.Contains(l.disabled, linter)
}

// Enforcing returns the linters that run and that check what a convention asks.
func (l Linters) Enforcing(c rules.Convention) []string {
	linters := []string{}
	for _, linter := range catalog.Hints(c.ID).Linters {
		if l.runs(linter) && l.isSetFor(linter, c.ID) {
			linters = append(linters, linter)
		}
	}
	names := forbidden(c)
	for _, linter := range []string{"depguard", "forbidigo"} {
		listed := !slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(l.settings[linter], name) })
		if l.runs(linter) && len(names) > 0 && listed && !slices.Contains(linters, linter) {
			linters = append(linters, linter)
		}
	}
	return linters
}

// isSetFor looks into the linters that bundle many checks, or that check only what they are told to.
func (l Linters) isSetFor(linter, id string) bool {
	settings := l.settings[linter]
	switch linter {
	case "depguard":
		return false // It forbids only what it lists.
	case "forbidigo":
		return !strings.Contains(settings, "forbid:") || strings.Contains(settings, "Print")
	case "revive", "gocritic":
		check, isDefault := bundledCheck(linter, id)
		chosen := strings.Contains(settings, "rules:") || strings.Contains(settings, "disable-all: true")
		if before, after, named := strings.Cut(settings, check); named && check != "" {
			// The check's entry in its list, whose keys may come in any order.
			rest, _, _ := strings.Cut(after, "- ")
			entry := before[strings.LastIndex(before, "- ")+1:] + rest
			return !strings.Contains(entry, "disabled: true") && strings.LastIndex(before, "disabled-checks") <= strings.LastIndex(before, "enabled-checks")
		}
		return isDefault && !chosen || check != "" && (strings.Contains(settings, "enable-all: true") || strings.Contains(settings, "enable-all-rules: true"))
	}
	return true
}

// bundledCheck returns the check of revive or gocritic for a catalogue convention, and whether it runs unasked.
func bundledCheck(linter, id string) (check string, isDefault bool) {
	check, isDefault = strings.CutSuffix(map[string]string{
		"revive no-dot-imports": "dot-imports!", "revive no-exit-in-library": "deep-exit",
		"revive doc-comment": "exported!", "revive doc-starts-with-name": "exported!", "revive package-comment": "package-comments!",
		"revive initialisms": "var-naming!", "revive mixed-caps": "var-naming!", "revive package-name": "var-naming!",
		"revive receiver-name": "receiver-naming!", "revive receiver-consistent": "receiver-naming!",
		"revive error-variable-name": "error-naming!", "revive error-strings": "error-strings!", "revive use-errorf": "errorf!",
		"revive no-builtin-shadowing": "redefines-builtin-id!", "revive context-first": "context-as-argument!",
		"revive error-path-first": "indent-error-flow!", "revive no-else-after-return": "indent-error-flow!",
		"revive early-return": "early-return", "revive switch-default": "enforce-switch-style", "revive use-any": "use-any",
		"gocritic no-commented-out-code": "commentedOutCode", "gocritic no-defer-in-loop": "deferInLoop", "gocritic join-nested-ifs": "nestingReduce",
		"gocritic deprecation-paragraph": "deprecatedComment!", "gocritic comment-leading-space": "commentFormatting!",
	}[linter+" "+id], "!")
	return check, isDefault
}

// forbidden returns the imports, or the calls without their import paths, that a rule forbids.
func forbidden(c rules.Convention) []string {
	if c.Rule == nil || !strings.HasPrefix(c.Rule.Analyzer, "forbidden") {
		return nil
	}
	var names, more []string
	var replaced map[string]string
	// The options were validated when the rule was compiled; an absent one is only empty.
	_ = json.Unmarshal(c.Rule.Options["calls"], &names)
	_ = json.Unmarshal(c.Rule.Options["imports"], &more)
	_ = json.Unmarshal(c.Rule.Options["replace"], &replaced)
	names = slices.Concat(names, more, slices.Collect(maps.Keys(replaced)))
	for i, name := range names {
		if c.Rule.Analyzer == "forbiddencall" {
			name = name[strings.LastIndexByte(name, '/')+1:]
		}
		names[i] = strings.TrimRight(name, "*./")
	}
	return names
}
