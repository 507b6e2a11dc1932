package guides

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
)

// golangci is a project's golangci-lint configuration, of version 1 or 2. The zero value runs nothing.
type golangci struct {
	all      bool
	enabled  []string
	disabled []string
	settings map[string]string // by linter, as YAML text

	silenced   []exclusion // for all files
	noComments bool        // missing doc comments are not reported
	denied     []string    // by depguard, for all files
	forbidden  []*regexp.Regexp
}

type exclusion struct {
	Linters            []string
	Path, Text, Source string
}

type golangciFile struct {
	Version string
	Issues  struct {
		Rules    []exclusion `yaml:"exclude-rules"`
		Defaults *bool       `yaml:"exclude-use-default"`
	}
	Linters struct {
		Default         string
		Enable, Disable []string
		EnableAll       bool `yaml:"enable-all"`
		DisableAll      bool `yaml:"disable-all"`
		Settings        map[string]yaml.Node
		Exclusions      struct {
			Presets []string
			Rules   []exclusion
		}
	}
	Formatters struct{ Enable []string }
	Settings   map[string]yaml.Node `yaml:"linters-settings"`
}

func readGolangci(tree fs.FS) (golangci, error) {
	for _, name := range []string{".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"} {
		text := read(tree, name)
		if text == "" {
			continue
		}
		file, err := parseGolangci(name, []byte(text))
		if err != nil {
			return golangci{}, fmt.Errorf("%s: %w", name, err)
		}
		l := golangci{
			all:     file.Linters.EnableAll || file.Linters.Default == "all",
			enabled: slices.Concat(file.Linters.Enable, file.Formatters.Enable), disabled: file.Linters.Disable,
			settings: map[string]string{},
		}
		if !file.Linters.DisableAll && (file.Linters.Default == "" || file.Linters.Default == "standard") {
			l.enabled = append(l.enabled, "errcheck", "govet", "ineffassign", "staticcheck", "unused")
		}
		l.silenced = slices.DeleteFunc(slices.Concat(file.Issues.Rules, file.Linters.Exclusions.Rules), func(e exclusion) bool { return e.Path+e.Source != "" })
		byDefault := file.Version != "2" && (file.Issues.Defaults == nil || *file.Issues.Defaults)
		l.noComments = byDefault || slices.Contains(file.Linters.Exclusions.Presets, "comments")
		for _, settings := range []map[string]yaml.Node{file.Settings, file.Linters.Settings} {
			for linter, node := range settings {
				l.readBans(linter, node)
				if data, err := yaml.Marshal(&node); err == nil {
					l.settings[linter] = strings.ReplaceAll(string(data), `\`, "")
				}
			}
		}
		return l, nil
	}
	return golangci{}, nil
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

func (l golangci) runs(linter string) bool {
	return (l.all || slices.Contains(l.enabled, linter)) && !slices.Contains(l.disabled, linter)
}

// readBans reads the names that depguard and forbidigo list, and not the words that describe them.
func (l *golangci) readBans(linter string, node yaml.Node) {
	var settings struct {
		Rules map[string]struct {
			Files []string
			Deny  []struct{ Pkg string }
		}
		Packages []string
		Forbid   []yaml.Node
	}
	if linter != "depguard" && linter != "forbidigo" || node.Decode(&settings) != nil {
		return
	}
	l.denied = append(l.denied, settings.Packages...)
	for _, rule := range settings.Rules {
		for _, deny := range rule.Deny {
			if len(rule.Files) == 0 || slices.Contains(rule.Files, "$all") {
				l.denied = append(l.denied, deny.Pkg)
			}
		}
	}
	for _, item := range settings.Forbid {
		var entry struct{ P, Pattern string }
		_ = item.Decode(&entry) // An item may also be a bare pattern.
		if re, err := regexp.Compile(cmp.Or(entry.Pattern, entry.P, item.Value, "^$")); err == nil {
			l.forbidden = append(l.forbidden, re)
		}
	}
}

func (l golangci) enforcing(id string, hinted []string, b Ban) []string {
	linters := among(hinted, func(linter string) bool { return l.runs(linter) && l.isSetFor(linter, id) && !l.silences(linter, id) })
	denied := func(path string) bool {
		return slices.ContainsFunc(l.denied, func(entry string) bool {
			exact, isExact := strings.CutSuffix(entry, "$")
			return path == exact || !isExact && (strings.HasPrefix(path, entry+"/") || strings.HasPrefix(path, entry+"."))
		})
	}
	if l.runs("depguard") && all(slices.Concat(b.Modules, b.Names), denied) {
		linters = append(linters, "depguard")
	}
	forbidden := func(name string) bool {
		return slices.ContainsFunc(l.forbidden, func(re *regexp.Regexp) bool { return re.MatchString(name[strings.LastIndexByte(name, '/')+1:]) })
	}
	if l.runs("forbidigo") && all(b.Names, forbidden) && !slices.Contains(linters, "forbidigo") {
		linters = append(linters, "forbidigo")
	}
	return linters
}

// silences reports whether the project has turned a linter's messages for a convention off again.
func (l golangci) silences(linter, id string) bool {
	message := map[string]string{
		"doc-comment":          "exported: exported function F should have comment or be unexported",
		"doc-starts-with-name": `exported: comment on exported function F should be of the form "F ..."`,
		"package-comment":      "package-comments: should have a package comment",
	}[id]
	if message != "" && l.noComments && linter == "revive" {
		return true
	}
	if message == "" {
		message, _ = bundledCheck(linter, id)
	}
	return slices.ContainsFunc(l.silenced, func(e exclusion) bool {
		matches, _ := regexp.MatchString(e.Text, message) // golangci-lint refuses a text that is no expression.
		return matches && (len(e.Linters) == 0 || slices.Contains(e.Linters, linter))
	})
}

// isSetFor looks into the linters that bundle many checks, or that check only what they are told to.
func (l golangci) isSetFor(linter, id string) bool {
	settings := l.settings[linter]
	switch linter {
	case "depguard":
		return false // It forbids only what it lists.
	case "staticcheck":
		// Its checks of names and comments are off unless they are asked for, and a list of checks may leave out any other.
		optional := slices.Contains([]string{"initialisms", "mixed-caps", "receiver-consistent"}, id)
		return !optional && !strings.Contains(settings, "checks:") || strings.Contains(settings, "all") && !strings.Contains(settings, "-S")
	case "misspell":
		return strings.Contains(settings, "locale: US")
	case "sloglint":
		return strings.Contains(settings, "key-naming-case") && id == "log-key-style" || strings.Contains(settings, "msg-style") && id == "log-message-style"
	case "exptostd":
		return false // It knows only golang.org/x/exp.
	case "forbidigo":
		return !strings.Contains(settings, "forbid:") || strings.Contains(settings, "Print")
	case "revive", "gocritic":
		check, isDefault := bundledCheck(linter, id)
		chosen := ruleList().MatchString(settings) && !strings.Contains(settings, "enable-default-rules: true") || strings.Contains(settings, "disable-all: true")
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

var ruleList = lazy.Regexp(`(^|[\s{])rules:`)
